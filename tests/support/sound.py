"""Stands in for the speakers, and lists what would have come out of them."""

from PySide6.QtCore import QObject, Signal


class FakePlayer(QObject):
    ended = Signal()
    failed = Signal(str)
    timed = Signal(int)

    def __init__(self, path, loop):
        super().__init__()
        self.path, self.loop = path, loop
        self.volume, self.running, self.closed = 0, False, False

    def play(self):
        self.running = True

    def pause(self):
        self.running = False

    def set_loop(self, loop):
        self.loop = loop

    def set_volume(self, volume):
        self.volume = volume

    def close(self):
        self.running, self.closed = False, True


class FakeOutput(QObject):
    changed = Signal()

    def __init__(self):
        super().__init__()
        self.devices, self.device = ["Speakers", "Television"], ""
        self.effects, self.players, self.effects_volume = [], [], 0
        # Called with each effect's name, at the instant that it plays.
        self.listener = lambda name: None

    def server_stopped(self):
        return False

    def names(self):
        return list(self.devices)

    def use(self, name):
        self.device = name if name in self.devices else next(iter(self.devices), "")

    def set_effects_volume(self, volume):
        self.effects_volume = volume

    def play(self, name):
        self.effects.append(name)
        self.listener(name)

    def player(self, path, loop):
        self.players.append(FakePlayer(path, loop))
        return self.players[-1]

    def plug(self, *devices):
        self.devices = list(devices)
        self.changed.emit()

    def take(self):
        """The effects since this was last called."""
        effects, self.effects = self.effects, []
        return effects

    @property
    def sounding(self):
        """The volume of each file that can be heard now, by its name without the ending."""
        return {one.path.stem: one.volume for one in self.players if one.running and one.volume}
