"""A mystery that runs itself, as a module for a human Game Master."""

import pypdfium2
import pytest

from dreadtable import folders
from dreadtable.cli import main
from dreadtable.controller import mysteries
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.games.evil.investigation.module import for_the_table
from dreadtable.games.evil.investigation.truth import fitting
from support.mystery import mystery_pack


def letters(text):
    return "".join(filter(str.isalpha, text))


def running(seed, mystery="low-water"):
    game = EvilController.gm_alone(evil_cards(), seed)
    offers = mysteries.bundled_mysteries() + mysteries.library_mysteries()
    mysteries.run(game, next(one for one in offers if one.dealt_from == mystery))
    return game


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_game_master_has_the_truth_that_the_same_seed_deals_with_no_game_master(seed):
    alone = EvilController.new(evil_cards(), seed, 1, mystery="low-water")
    case, mystery, plot = alone.state.case, alone.rules.contents.investigations[0], running(seed).gm_view()
    evil = {fact.key: fact.text for fact in plot.cast[0].facts}
    scenes = {one.title.text: one.text.text for one in plot.scenes}
    for question in mystery.plan:
        for answer in question.answers:
            right = answer in fitting(question, case.truth)
            assert (answer.name in evil["weakness"]) == right
            assert scenes[answer.name] == (answer.right if right else answer.wrong).strip()
    assert [one.id for one in mystery.twists if one.title in scenes] == [case.twist]
    assert [one.text.text for one in plot.clues] == [
        one.reply.versions[case.truth[one.fact]].strip() for one in mystery.clues()
    ]
    assert (len(plot.handouts), len(plot.countdown.steps)) == (15, 4)


def test_showing_every_part_gives_the_table_no_blank_and_no_note():
    game = running(1)
    plot = game.gm_view()
    for prop in (plot.opening, *plot.scenes[2:], *plot.clues, *plot.handouts):
        game.direct(prop.show)
    seen = repr(game.view().known)
    for secret in ("{name}", "{answer}", "[name]", "right answer", "It means", "Give the clue"):
        assert secret not in seen
    assert "The Voice on the Dam" in seen


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{name} runs. It has {name}’s coat.", "One of you runs. It has your friend’s coat."),
        ("At {name}’s feet. {name} falls.", "At somebody’s feet. Your friend falls."),
        ("The name on it is {name}’s.", "The name on it is one of yours."),
    ],
)
def test_words_for_the_table_need_no_name(written, shown):
    assert for_the_table(written) == shown


def test_a_module_outlives_its_pack_and_the_outline_is_no_module():
    folder = mystery_pack(folders.user_packs() / "tide")
    game = running(5, "high-tide")
    (folder / "tide.yaml").unlink()
    game = EvilController.restored(game.snapshot())
    assert (game.module.title, game.seed) == ("High Tide", 5)
    mysteries.run(game, next(one for one in mysteries.bundled_mysteries() if one.id == "low-water"))
    assert game.module is None and len(game.gm_view().clues) < 18
    game.undo_preparation()
    assert EvilController.restored(game.snapshot()).module.title == "High Tide"


def test_a_module_saved_as_a_mystery_keeps_its_places_and_hours():
    game = running(1)
    mysteries.save(game)
    again = EvilController.gm_alone(evil_cards(), 2)
    mysteries.run(again, *mysteries.library_mysteries())
    was, now = (
        [(one.where.text, one.note.text.split()) for one in each.gm_view().scenes] for each in (game, again)
    )
    assert was == now


def test_the_printed_handouts_share_no_page_with_a_secret(tmp_path):
    assert main(["module", "low-water", "--seed", "3", "--out", str(tmp_path / "m.pdf")]) == 0
    pages = [
        " ".join(page.get_textpage().get_text_range().split())
        for page in pypdfium2.PdfDocument(tmp_path / "m.pdf")
    ]
    first = next(at for at, page in enumerate(pages) if "handout" in page.lower()[:14])
    theirs, plot = " ".join(pages[first:]), running(3).gm_view()
    assert "answer.)" in " ".join(pages[:first]) and "answer.)" not in theirs and "{" not in " ".join(pages)
    assert all(letters(one.text.text) in letters(theirs) for one in plot.clues)


@pytest.mark.parametrize("ending", ["html", "md"])
def test_a_title_stays_text_in_a_written_module(tmp_path, ending):
    pack, out = mystery_pack(tmp_path / "tide", "A <b> Tide"), tmp_path / f"m.{ending}"
    assert main(["module", "high-tide", "--pack", str(pack), "--out", str(out)]) == 0
    text = out.read_text(encoding="utf-8")
    assert "A &lt;b&gt; Tide" in text and "<b>" not in text


@pytest.mark.parametrize(
    ("mystery", "out", "cause"),
    [("nowhere", "m.md", "low-water"), ("low-water", "m.doc", "names no format")],
)
def test_the_command_says_why_it_wrote_nothing(tmp_path, capsys, mystery, out, cause):
    assert main(["module", mystery, "--out", str(tmp_path / out)]) == 1
    assert cause in capsys.readouterr().err and not (tmp_path / out).exists()
