"""What is done with a reading, and what happens without the reader. None of this needs it."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from dreadtable.cli import main
from dreadtable.controller.print_review import PrintReview
from dreadtable.games.evil.cards import Card, Instruction
from dreadtable.games.evil.view import whole_card
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.importing.reading import install, read_print
from dreadtable.views.table import Passage
from support.read_packs import cards_in, in_doubt, read_scans, seen
from support.stand_ins import card

TRAIT = seen("Stuck Record", 1, (2, 2, -1, 0, 0), printed="ADDED: Remove a Rest.")


def saved(review):
    assert not review.saving.result()


def test_a_doubtful_card_stays_unread_with_its_proposal_kept(capsys):
    folder = read_scans(TRAIT, in_doubt(TRAIT, "weird"), kinds={1: "trait"})
    read_print(folder)
    main(["pack", "check", str(folder), "--json"])
    assert [one["values"] for one in json.loads(capsys.readouterr().out)["cards"]] == [[2, 2, -1, 0, 0], None]
    doubtful = cards_in(folder)[1]
    assert (doubtful.name, doubtful.kind, doubtful.values) == ("Stuck Record", "trait", {})
    first = PrintReview(read_print(folder)).proposals()[0]
    assert (first.ids, first.entry.values, first.doubts[0].part) == (("card-2",), (2, 2, -1, 0, 0), "weird")


def test_a_group_that_is_sorted_two_ways_teaches_nothing():
    folder = read_scans(TRAIT, TRAIT, TRAIT, kinds={1: "trait", 2: "background"})
    assert read_print(folder).cards["card-3"].kind == "unsorted"


def test_a_card_picked_out_of_its_group_does_not_sort_the_rest():
    folder = read_scans(TRAIT, TRAIT, TRAIT)
    review = PrintReview(read_print(folder))
    review.answer(review.groups()[0], ["card-2"], "background")
    saved(review)
    assert [one.kind for one in read_print(folder).cards.values()] == ["unsorted", "background", "unsorted"]


def test_a_kind_that_does_not_fit_the_print_is_asked():
    folder = read_scans(TRAIT, seen("Rest", 2, (1, 0, 0, 0, 0)), kinds={1: "evil", 2: "base"})
    review = PrintReview(read_print(folder))
    assert [[doubt.part for doubt in one.doubts] for one in review.proposals()] == [["kind"], ["kind"]]
    assert all(one.unread for one in cards_in(folder))


def test_one_answer_settles_a_group_of_symbols():
    marked = in_doubt(seen("Thorn", 1, (1, 0, 0, 0, 0), None, symbol_group=4), "symbol")
    folder = read_scans(marked, marked, kinds={1: "ability"})
    review = PrintReview(read_print(folder))
    (group,) = review.groups()
    review.answer(group, ["card-1", "card-2"], "skull")
    saved(review)
    assert [(one.skull, one.unread) for one in cards_in(folder)] == [(True, False)] * 2


def test_reading_again_keeps_what_the_owner_has_entered():
    folder = read_scans(TRAIT)
    read_print(folder)
    rewrite_card(folder, "card-1", {"name": "Broken Record", "values": {"soul": 1}, "printed": "Mine."})
    review = PrintReview(read_print(folder))
    review.answer(review.groups()[0], ["card-1"], "trait")
    saved(review)
    (one,) = cards_in(folder)
    assert (one.name, one.kind, one.values, one.printed) == ("Broken Record", "trait", {"soul": 1}, "Mine.")


@pytest.mark.parametrize(
    ("name", "text", "kind", "aspect"),
    [
        ("Act Fast", "Check Might. 2 or more: you do it.", "basic-move", "might"),
        ("Scheme", "Check Reason, or check Weird.", "basic-move", "any"),
        ("Help", "Say how.", "basic-move", "any"),
        ("Planchette", "ACTIVATE: Ring the dead. Check Weird.", "ability", "weird"),
        ("Flask", "ACTIVATE: Add 1 to your next Might check.", "ability", None),
    ],
)
def test_a_check_is_proposed_only_where_the_text_calls_for_one(name, text, kind, aspect):
    folder = read_scans(seen(name, 1, printed=text, dark=kind == "basic-move"))
    review = PrintReview(read_print(folder))
    review.answer(review.groups()[0], ["card-1"], kind)
    saved(review)
    (one,) = cards_in(folder)
    assert (one.check and one.check.aspect, one.help) == (aspect, name == "Help")


def test_read_text_is_on_the_face_under_its_keyword_or_label():
    scan = Card("a", "A", "trait", scanned=True, drawn=Instruction(), printed="DRAWN: Gain a\nBless.")
    assert whole_card("a", scan).face.passages == (Passage("DRAWN", "Gain a Bless."),)
    evil = replace(scan, kind="evil", drawn=None, printed="It waits.\nTwist: It is you.")
    assert whole_card("a", evil).face.passages == (Passage("", "It waits."), Passage("TWIST", "It is you."))


@pytest.fixture
def no_reader(monkeypatch, tmp_path):
    monkeypatch.setattr(install, "_MODULES", ("a_stand_in_for_the_reader",))
    monkeypatch.delenv(install.LAUNCHER, raising=False)
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize("built", [False, True])
def test_without_the_reader_nothing_is_imported_and_the_way_to_get_it_is_told(
    no_reader, tmp_path, capsys, monkeypatch, built
):
    monkeypatch.setattr(sys, "frozen", built, raising=False)
    card(1).save(tmp_path / "1.jpg")
    flags = ["--game", "drawn-to-evil", "--read", "--out", str(tmp_path / "out")]
    assert main(["pack", "import", str(tmp_path / "1.jpg"), *flags]) == 1
    told = capsys.readouterr().err
    assert "packaging/run.py setup read" in told and ("does not carry" if built else ".[read]") in told
    assert not (tmp_path / "out").exists()


def test_the_launcher_is_asked_for_the_reader_and_its_failure_is_told(no_reader, tmp_path, monkeypatch):
    launcher = tmp_path / "run.py"
    monkeypatch.setenv(install.LAUNCHER, str(launcher))
    launcher.write_text("print('Setting up'); print('  Fetching numpy'); raise SystemExit('No network.')")
    with pytest.raises(CannotImport, match=r"installed\.\nNo network\.$"):
        install.install(lambda done, total: None)
    module = tmp_path / "a_stand_in_for_the_reader.py"
    launcher.write_text(f"import sys; open({str(module)!r}, 'w').write(str(sys.argv[1:]))")
    install.install(lambda done, total: None)
    assert module.read_text() == "['setup', 'read']"


def test_an_import_without_read_loads_nothing_of_the_reader(tmp_path):
    card(1).save(tmp_path / "1.jpg")
    script = (
        "import sys; from dreadtable.cli import main; import dreadtable.controller.print_review;"
        "main(['pack', 'import', sys.argv[1], '--game', 'drawn-to-evil', '--grid=1x1']);"
        "print({'rapidocr', 'onnxruntime', 'cv2'} & set(sys.modules))"
    )
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path / "1.jpg"], text=True)
    assert "1 card imported" in said and said.endswith("set()\n")
