"""The countdown's controls, with its next step in sight."""

from PySide6.QtWidgets import QFrame

from dreadtable.ui.evil.gm.running.command_button import CommandButton, Direct
from dreadtable.ui.evil.gm.running.entries import Command
from dreadtable.ui.widgets.basic import down, label, styled
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.wrapping import Elided
from dreadtable.views.plot import Countdown

# The rest of a longer step is in the running order.
_LONGEST = 150


def commands(countdown: Countdown) -> tuple[Command | None, Command | None, Command | None]:
    """To turn it back, to show or hide it, and to advance it."""
    return (
        Command("Back", countdown.go_back) if countdown.go_back else None,
        Command("Hide" if countdown.public else "Make public", countdown.switch),
        Command("Advance", countdown.advance) if countdown.advance else None,
    )


def in_sight(countdown: Countdown) -> list[str]:
    """What has just happened, which is still to be told, and what comes next."""
    steps, reached = countdown.steps, countdown.reached
    lines = [f"Now: {step.text.text or step.name}" for step in steps[:reached][-1:]]
    lines += [f"Next: {step.name.rstrip('.')}. {step.text.text}" for step in steps[reached:][:1]]
    return [" ".join(line.split()) for line in lines]


class CountdownStrip(QFrame):
    def __init__(self, direct: Direct) -> None:
        super().__init__()
        styled(self, "entry")
        self._title, self._next = Elided("heading"), label("", "quiet")
        self._next.setMinimumWidth(1)
        self._buttons = [CommandButton(direct, role) for role in ("link", "link", "go")]
        line = Folding(self._title, *self._buttons, gap=2)
        line.setStretch(0, 1)
        self.setLayout(down(line, self._next, margin=7, gap=1))

    def show_countdown(self, countdown: Countdown) -> None:
        steps, reached = countdown.steps, countdown.reached
        self.setVisible(bool(steps))
        if steps:
            self._title.setText(f"{reached}/{len(steps)}  {countdown.title.text or 'The countdown'}")
            lines = (one if len(one) <= _LONGEST else f"{one[:_LONGEST]}…" for one in in_sight(countdown))
            self._next.setText("\n".join(lines))
            for made, command in zip(self._buttons, commands(countdown), strict=True):
                made.offer(command, "(the countdown)")
