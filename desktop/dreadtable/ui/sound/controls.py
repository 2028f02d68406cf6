"""The volumes and the choice of device, for the settings and the soundboard. Each copy follows the rest."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QSlider, QWidget

from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.sound.audio import Kind, audio
from dreadtable.ui.widgets.basic import across, down, label, named
from dreadtable.ui.widgets.wrapping import CheckBox

_SYSTEMS = "The system’s default"
_NOT_THE_VOICE = "Read Aloud always uses the system’s default."
_TITLES: dict[Kind, str] = {"effects": "Effects", "ambience": "Ambience", "voice": "Voice"}


class Switch(CheckBox):
    def __init__(self, setting: str, words: str) -> None:
        super().__init__(words)
        self._setting = setting
        self._follow()
        self.toggled.connect(lambda on: audio().choose(setting, on))
        audio().changed.connect(self._follow)

    def _follow(self) -> None:
        with QSignalBlocker(self):
            self.setChecked(getattr(audio().settings, self._setting))


class Volumes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        self._rows: dict[str, tuple[QSlider, QLabel]] = {}
        for row, (kind, title) in enumerate(_TITLES.items()):
            slider, figure = self._rows[f"{kind}_volume"] = self._slider(kind), label(wrap=False)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for column, part in enumerate((label(title, wrap=False), slider, figure)):
                grid.addWidget(part, row, column)
            watch(figure, (QEvent.Type.FontChange,), self._follow)
        self.setFocusProxy(self._rows["effects_volume"][0])
        self._follow()
        audio().changed.connect(self._follow)

    def _slider(self, kind: Kind) -> QSlider:
        slider = named(QSlider(Qt.Orientation.Horizontal), f"{_TITLES[kind]} volume")
        slider.setRange(0, 100)
        slider.setSingleStep(5)
        slider.setPageStep(20)

        def moved(volume: int) -> None:
            audio().choose(f"{kind}_volume", volume)
            if not slider.isSliderDown():
                sample()

        def sample() -> None:
            # The others are heard as they play.
            if kind == "effects":
                audio().sample()

        slider.valueChanged.connect(moved)
        slider.sliderReleased.connect(sample)
        return slider

    def _follow(self) -> None:
        for setting, (slider, figure) in self._rows.items():
            with QSignalBlocker(slider):
                slider.setValue(getattr(audio().settings, setting))
            figure.setText(f"{slider.value()}%" if slider.value() else "Off")
            # So that the slider keeps its length while it is dragged.
            figure.setMinimumWidth(figure.fontMetrics().horizontalAdvance("1000%"))


class DevicePicker(QWidget):
    """It also says why there is no sound, if there is none."""

    def __init__(self, *, labelled: bool = True) -> None:
        super().__init__()
        self.box, self._trouble = named(QComboBox(), "Play through"), label("", "quiet")
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.box.activated.connect(self._pick)
        row = across(*([label("Play through", wrap=False)] if labelled else []))
        row.addWidget(self.box, 1)
        self.setLayout(down(row, self._trouble, gap=4))
        self._follow()
        audio().changed.connect(self._follow)

    def _pick(self, row: int) -> None:
        audio().choose("sound_device", self.box.itemData(row))
        audio().sample()

    def _follow(self) -> None:
        devices, chosen = audio().devices, audio().settings.sound_device
        rows = {chosen: f"{chosen} (not connected)", "": _SYSTEMS} | {name: name for name in devices}
        wanted = [rows[name] for name in sorted(rows)]
        if wanted != [self.box.itemText(row) for row in range(self.box.count())]:
            self.box.clear()
            for name in sorted(rows):
                self.box.addItem(rows[name], name)
        self.box.setCurrentIndex(self.box.findData(chosen))
        self._trouble.setText(
            audio().trouble or _NOT_THE_VOICE * bool(chosen and audio().settings.read_aloud)
        )
        self._trouble.setVisible(bool(self._trouble.text()))
