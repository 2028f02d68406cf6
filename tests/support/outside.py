"""A player who has only the program's command, a keyboard, a screen and speakers."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

import dreadtable
from support.processes import running


@contextmanager
def desktop(environment):
    """Adds a private X server, with a window manager, to the environment."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with running(server, stdout=subprocess.PIPE) as xvfb:
        environment = environment | {"DISPLAY": f":{int(xvfb.stdout.readline())}", "PATH": os.defpath}
        with running(["openbox"], env=environment) as manager:
            outsider = Outsider(manager, environment)
            outsider.wait_until(lambda: outsider.xdotool("get_num_desktops"))
            yield environment


@contextmanager
def at_the_window(command, environment, **settings):
    """Starts the program, and at the end quits it by its key. It must have had no error."""
    home = Path(environment["DREADTABLE_HOME"])
    (home / "settings.json").write_text(json.dumps(settings))
    errors = home / "stderr.txt"
    with errors.open("w") as file, subprocess.Popen(command, env=environment, stderr=file) as process:
        try:
            outsider = Outsider(process, environment)
            outsider.wait_until(lambda: outsider.title and outsider.is_painted())
            yield outsider
            outsider.press("Escape", "ctrl+q")
            process.wait(60)
        finally:
            process.kill()
            print(said := errors.read_text(errors="replace"))
    assert process.returncode == 0 and "Traceback" not in said
    assert not (home / "errors.log").exists()


class Outsider:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment

    def wait_until(self, condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert self.process.poll() is None, "the program has ended"
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.2)

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *words], env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def press(self, *keys):
        self.xdotool("key", "--delay", "100", *keys)

    @property
    def title(self):
        return self.xdotool("getactivewindow", "getwindowname")

    def is_painted(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).getcolors(2000) is None

    @property
    def loaded(self):
        """The files that the program has mapped, a line each."""
        return Path(f"/proc/{self.process.pid}/maps").read_text()

    def autosaved(self):
        files = list(Path(self.environment["DREADTABLE_HOME"], "games").glob("*.autosave"))
        return dreadtable.load_game(min(files, key=lambda file: len(file.name))) if files else None

    def play(self, game, enough):
        """By keys alone, from the saved `game` until the autosave is `enough`. Returns the last autosave."""
        stuck = 0
        while not enough(game):
            assert game.actions() and stuck < 30 and self.process.poll() is None, (game.prompt, stuck)
            self.press(*_keys_for(game, stuck))
            time.sleep(0.1)
            before, game = moves_in(game), self.autosaved() or game
            # A key may only hurry an animation or turn a page.
            stuck = stuck + 1 if moves_in(game) == before else 0
        return game


def moves_in(game):
    return game._controller.history.cursor


def _keys_for(game, tries):
    action = game.actions()[0]
    if game.prompt and game.prompt.kind == "path":
        return ["Next", {"reject": "r", "put-off": "n", "walk": "w"}[action.kind]]
    if action.kind == "choose" and action.option:
        return [action.option]
    return [["Return"], ["Return"], ["1"], ["Next", "Return"]][tries % 4]
