"""Spoilt saves and packs. Each is refused, or else opens and bears all that a player can do with it."""

import json
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random

if not __package__:
    sys.path[0] = str(Path(__file__).parents[1])

import yaml
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from dreadtable import Action, PackError, Refused, SaveError, new_game
from dreadtable.controller.casebook import entry_for
from dreadtable.controller.evil import EvilController
from dreadtable.controller.memories import Memories
from dreadtable.controller.opening import open_game
from dreadtable.export.chronicle import write_chronicle
from dreadtable.folders import bundled_pack
from dreadtable.packs.loading.bundled_mysteries import mystery_files
from dreadtable.packs.loading.bundled_roads import bundled_roads
from dreadtable.packs.parsing.syntax_errors import LOADER
from dreadtable.ui.app.window import Window
from dreadtable.ui.drawing import theme
from dreadtable.views.evil import GM
from games.evil.test_random_play import any_play, any_ruling
from soak import running, ways
from soak.directing import beside_the_rules
from soak.games import any_correction
from soak.spoiling import spoil_bytes, spoil_lines, spoil_tree
from storage.test_save import DECK, PROMPTS, ROAD, moments, small_game
from support.packs import files_in
from support.released import FIXTURES

MOVES_PLAYED_ON = 25
# Shares. The bundled cards are ten times the size of the small packs, and Qt is dearer than all the rest.
PACKS, BUNDLED, EVERY_WAY, IN_THE_WINDOW, AS_PDF = 0.3, 0.06, 0.15, 0.04, 0.01
# These small files use the newer fields: roads, rules, stages, sounds and mysteries that run themselves.
RELEASED, RELEASED_SHARE = FIXTURES / "version-2", 0.5
RELEASED_PACKS = {"doom-pilgrim": ["fair-road"], "drawn-to-evil": ["left-luggage", "unclaimed"]}


@cache
def sound_saves(kind):
    """One for each kind of prompt, with a move to redo, and one of a game that is over."""
    saves = {}
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "game.dread")
        game = small_game(Path(scratch), kind)
        controller, chance = game._controller, Random(1)
        controller.id, controller.notes = "0" * 32, "The miller’s wife lied."
        if isinstance(controller, EvilController):
            _prepare(controller)
        for prompt in moments(game):
            name = prompt or game.outcome or "nothing"
            if name not in saves:
                if game.actions():
                    controller.play(any_play(controller, chance))
                    controller.undo()
                game.save(file)
                saves[name] = file.read_bytes()
    assert set(saves) >= PROMPTS[kind] - {None}, "a kind of prompt was never met"
    return list(saves.values())


@cache
def released_saves(kind):
    starts = (
        ("pilgrim-",) if kind == "doom-pilgrim" else ("mystery-", "evil-stage", "evil-mystery", "evil-vet")
    )
    files = sorted(one for one in RELEASED.glob("games/*.dread") if one.name.startswith(starts))
    return [one.read_bytes() for one in files if one.stat().st_size < 200_000]


def any_save(kind, folder, chance):
    """Of any road, mystery or module, at any point."""
    way = chance.choice(ways.pilgrimages() if kind == "doom-pilgrim" else [*ways.stories(), ways.draft])
    game = way(chance.randrange(10**6))._controller
    ways.play_on(game, chance, chance.choice([5, 30, 120]))
    for _ in range(10 * (kind == "drawn-to-evil")):
        beside_the_rules(game, chance)
    game.id = "0" * 32
    game.save(folder / "sound.dread")
    return (folder / "sound.dread").read_bytes()


def _prepare(controller):
    secrets = controller.gm_view()
    controller.prepare(Action("draw", GM, option="evil"))
    controller.play(secrets.cast[0].reveal)
    controller.write(secrets.cast[0].facts[0].slot, "The Lodger")
    controller.add_story_line("It began to rain.")


@cache
def sound_pack(kind, name):
    """A bundled pack, a released one or, with no name, one that asks every kind of question."""
    if name in RELEASED_PACKS[kind]:
        return files_in(RELEASED / "packs" / name)
    if name:
        return {file.name: file.read_bytes() for file in sorted(bundled_pack(name).glob("*.yaml"))}
    cards = ROAD if kind == "doom-pilgrim" else DECK
    return {"pack.yaml": f"game: {kind}\nname: Trial\nformat: 1\n".encode(), "cards.yaml": cards.encode()}


def spoilt_save(data, chance):
    if chance.random() < 0.3:
        return "bytes", spoil_bytes(data, chance)
    file = json.loads(data)
    table = file["table"]
    small = {key: value for key, value in file.items() if key not in ("cards", "table")}
    parts = [file, small, file["cards"], table["state"], table["state"], table["state"]["agenda"]]
    parts += [table["steps"], table["events"], file["gm"] or table["state"]["sheet"]]
    parts += [table["state"].get("case"), file["cards"].get("investigations")] * 4
    parts += [file["texts"], file["cards"].get("mysteries"), table["state"].get("stage")]
    part = chance.choice([part for part in parts if part])
    for _ in range(chance.choice([1, 1, 1, 2, 3])):
        spoil_tree(part, chance)
    if part is small:
        file = small | {"cards": file["cards"], "table": table}
    # With no steps to disagree with it, a spoilt state goes further.
    if part is not table.get("steps") and chance.random() < 0.6:
        table.update(steps=[], cursor=0)
    return "structure", json.dumps(file).encode()


def spoilt_yaml(data, chance):
    if (roll := chance.random()) < 0.5:
        return ("bytes", spoil_bytes(data, chance)) if roll < 0.3 else ("lines", spoil_lines(data, chance))
    tree = yaml.load(data, LOADER)
    spoil_tree(tree, chance)
    return "structure", json.dumps(tree, ensure_ascii=False, indent=1).encode()


def look(game):
    game.view()
    game.history.undo_label, game.history.redo_label  # noqa: B018
    if isinstance(game, EvilController):
        game.gm_view()
        game.search()
        game.board.follow(game.view())
        game.board.view  # noqa: B018
        entry_for(game)
        for seat in game.view().investigators:
            game.odds(seat.seat)


def travel(game, go, figures):
    """As far as it goes. A damaged step must leave the game where it was."""
    while True:
        before = game.history.record(), game.gm_record()
        try:
            if not go():
                return look(game)
        except SaveError:
            figures["journeys stopped at a damaged step"] += 1
            assert (game.history.record(), game.gm_record()) == before, "a refused step changed the game"
            return look(game)


def bear(game, folder, chance, figures):
    evil = isinstance(game, EvilController)
    look(game)
    if chance.random() < IN_THE_WINDOW:
        show(game)
        figures["shown in the window"] += 1
    for go in (game.undo, game.redo):
        travel(game, go, figures)
    for redo in (False, True) if evil else ():
        travel(game, partial(game.undo_preparation, redo=redo), figures)
    for _ in range(MOVES_PLAYED_ON):
        if not game.actions():
            break
        meddle = any_ruling if evil else any_correction
        can_meddle = game.piles()["cast"] and game.piles()["basic-moves"] if evil else game.world.entries
        with suppress(Refused):
            game.play((meddle if can_meddle and chance.random() < 0.15 else any_play)(game, chance))
        if evil and chance.random() < 0.15:
            beside_the_rules(game, chance)
        game.view()
    if not evil:
        Memories(folder).remember(game)
    ending = "pdf" if chance.random() < AS_PDF else chance.choice(["md", "html"])
    write_chronicle(game, folder / f"chronicle.{ending}", secrets=evil and chance.random() < 0.5)
    game.save(folder / "after.dread")
    assert open_game(folder / "after.dread").state == game.state


@cache
def application():
    app = QApplication([])
    theme.install()
    return app


def show(game):
    errors, app = [], application()
    sys.excepthook = lambda kind, error, trace: errors.append(error)
    window = Window()
    try:
        window.begin(game)
        window.grab()
        app.processEvents()
    finally:
        window.close()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sys.excepthook = sys.__excepthook__
    if errors:
        raise errors[0]


def mutate(seed, folder, figures):
    application()
    chance = Random(seed)
    kind, bundled = chance.choice(list(PROMPTS)), chance.random() < BUNDLED
    released = chance.random() < RELEASED_SHARE
    if chance.random() < PACKS:
        ours = [road.folder.name for road in bundled_roads()] if kind == "doom-pilgrim" else [kind]
        pack = chance.choice(ours if bundled else RELEASED_PACKS[kind] if released else [""])
        files = dict(sound_pack(kind, pack))
        texts = sorted(one for one in files if one.endswith((".yaml", ".yml")) and one != "pack.yaml")
        name = "pack.yaml" if chance.random() < 0.1 else chance.choice(texts)
        mystery = "unclaimed" if pack == "unclaimed" else Path(name).stem if name in mystery_files() else None
        how, files[name] = spoilt_yaml(files[name], chance)
        for name, data in files.items():
            (folder / "pack" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "pack" / name).write_bytes(data)
        options = {"length": 4} if kind == "doom-pilgrim" else {"investigators": 1, "mystery": mystery}
        what, refusals = f"packs, by {how}", (PackError, Refused)

        def opening():
            game = new_game(kind, seed=seed, packs=[folder / "pack"], **options)._controller
            if pack == "left-luggage" and (written := game.rules.contents.mysteries):
                game.run_mystery(written[0])
            return game
    else:
        if chance.random() < EVERY_WAY:
            data = any_save(kind, folder, chance)
        else:
            data = chance.choice(released_saves(kind) if released else sound_saves(kind))
        how, data = spoilt_save(data, chance)
        (folder / "game.dread").write_bytes(data)
        what, refusals, opening = f"saves, by {how}", (SaveError,), partial(open_game, folder / "game.dread")
    figures["mutations"] += 1
    try:
        game = opening()
    except refusals:
        figures[f"{what}: refused"] += 1
    else:
        figures[f"{what}: opened"] += 1
        ways.count_reached(game, figures)
        bear(game, folder, chance, figures)


def main(arguments=None):
    options = running.parser(__doc__, 10_000).parse_args(arguments)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    running.skip_syncing()
    return running.run("mutations", mutate, options)


if __name__ == "__main__":
    raise SystemExit(main())
