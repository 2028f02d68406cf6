import shutil
import threading

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dreadtable import folders
from dreadtable.packs.importing import import_cards, side_image
from dreadtable.packs.loading.listing import list_packs
from dreadtable.packs.loading.pack import read_pack
from dreadtable.ui.evil.quick_editor import QuickEditor
from dreadtable.ui.packs import picture_import, preview_cache
from support import stand_ins
from support.packs import write_zip
from support.packs_window import CONTROL, at_dialog, click_row, drop_files, retype
from support.photos import photograph
from support.window import settle, wait_until, words_in

Key = Qt.Key


@pytest.fixture
def pdf(tmp_path):
    folder = tmp_path / "Łukasz カード #1 100%"
    folder.mkdir()
    return stand_ins.duplex(folder / "my_road.pdf", 5, cover=True)


def idle(dialog):
    wait_until(lambda: not dialog.worker.busy)
    settle()
    return dialog


def bring(player, *paths, game="Doom Pilgrim"):
    drop_files(player, *paths)
    dialog = at_dialog(player)
    player.click(game)
    return idle(dialog)


def shown(dialog):
    sides = ((pair.front, pair.back) for pair in dialog.review.pairs.pairs)
    return [tuple(side and stand_ins.read(side_image(side)) for side in pair) for pair in sides]


def imported(player, dialog):
    player.click(dialog.go)
    idle(dialog)
    pack = read_pack(list_packs()[0].folder)
    sides = ((card.picture, card.reverse) for card in pack.contents.cards)
    return [tuple(stand_ins.read(Image.open(pack.pictures[one])) for one in pair if one) for pair in sides]


def scans(folder, count, backs=True):
    folder.mkdir()
    for n in range(1, count + 1):
        stand_ins.card(n).save(folder / f"card{n}.png")
        if backs:
            stand_ins.card(n, True).save(folder / f"back{n}.png")
    return sorted(folder.iterdir())


def test_a_dropped_pdf_is_a_game_four_clicks_later(player, pdf):
    dialog = bring(player, pdf)
    assert imported(player, dialog) == stand_ins.pairs(5)
    assert "“my road” is ready, with 5 cards" in words_in(dialog)
    player.click("Play")
    at_dialog(player)
    player.click("Set out")
    wait_until(lambda: player.window.playing)
    assert len(player.game.world.cards) == 5
    assert folders.picture_file(player.game.view().future.cards[0].picture)


def test_cards_are_swapped_turned_dropped_and_brought_back_by_key(player, pdf):
    dialog = bring(player, pdf)
    for key in (Key.Key_S, Key.Key_Right, Key.Key_Delete, Key.Key_R):
        player.key(key)
    assert shown(dialog)[:3] == [("1 back", "1"), ("not upright", "not upright"), ("4", "4 back")]
    player.key(Key.Key_Z, CONTROL)
    player.key(Key.Key_Return)
    assert idle(dialog).stages.currentWidget() is not dialog.review
    assert len(read_pack(list_packs()[0].folder).contents.cards) == 4


def test_changes_outlast_a_new_range_of_pages_and_a_bad_range_stops_the_import(player, pdf):
    dialog = bring(player, pdf)
    click_row(player, dialog.review.pairs, 1)
    player.click("Drop")
    player.click("Select all")
    player.click("Swap sides")
    retype(player, dialog.review.cut_controls.pages, "2-99")
    assert "run from 1 to 3" in idle(dialog).status.text()
    assert not dialog.go.isEnabled()
    retype(player, dialog.review.cut_controls.pages, "2-3")
    assert imported(player, idle(dialog)) == [(f"{n} back", str(n)) for n in (1, 3, 4, 5)]


def test_a_reverse_is_blurred_in_the_list_and_on_its_page_until_clicked(player, pdf):
    review = bring(player, pdf).review
    viewport, cell = review.pairs.viewport(), review.pairs.visualItemRect(review.pairs.item(0))

    def has_red_mark():
        """Every stand-in has one near its top, which a blur washes out."""
        image = viewport.grab(cell.adjusted(cell.width() // 2, 0, 0, -cell.height() // 2)).toImage()
        colours = (
            image.pixelColor(x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)
        )
        return any(one.red() > 240 and one.green() < 20 for one in colours)

    player.click("Next ›")
    assert len(review.overlay.veiled) == 5
    click_row(player, review.pairs, 0, 0.75)
    wait_until(has_red_mark)
    assert len(review.overlay.veiled) == 4
    player.key(Key.Key_Space)
    assert not has_red_mark()


def test_a_frame_dragged_on_the_page_and_typed_numbers_mend_the_grid(player, tmp_path):
    sheet = stand_ins.sheet([stand_ins.card(n) for n in range(1, 7)], 3, 2, margin=90)
    sheet.save(tmp_path / "sheet.png")
    dialog = bring(player, tmp_path / "sheet.png", game="Drawn to Evil")
    mending, overlay = dialog.review.cut_controls, dialog.review.overlay
    wait_until(lambda: not overlay.place.isEmpty())
    edge = overlay.place.topLeft().toPoint() + QPoint(round(overlay.place.width() * 630 / 720), 100)
    end = edge - QPoint(round(overlay.place.width() * 180 / 720), 0)
    player.press(overlay, edge)
    player.move(overlay, end)
    player.release(overlay, end)
    wait_until(lambda: mending.options.grid)
    assert mending.options.grid.margins == pytest.approx((90, 90, 270, 90), abs=4)
    idle(dialog)
    retype(player, mending.columns, "2")
    assert [front for front, _ in shown(idle(dialog))] == ["1", "2", "4", "5"]
    player.click("Find it all again")
    assert len(shown(idle(dialog))) == 6


def test_a_fold_and_a_back_for_each_deck_are_chosen_under_backs(player, tmp_path):
    file, grid = stand_ins.Pdf(), stand_ins.places(2, 2)
    for sides in ([(1, False), (1, True), (2, False), (2, True)], [(0, True)] * 4):
        file.page()
        for side, place in zip(sides, grid, strict=True):
            file.image(stand_ins.card(*side), place)
    dialog = bring(player, file.save(tmp_path / "cards.pdf"), game="Drawn to Evil")

    dialog.review.cut_controls.backs.setFocus()
    QTest.keyClicks(dialog.review.cut_controls.backs, "B")
    assert shown(idle(dialog))[:2] == stand_ins.pairs(2)
    player.key(Key.Key_End)
    idle(dialog)
    player.key(Key.Key_Up)
    assert dialog.review.cut_controls.options.backs == "decks"
    assert [back for _, back in shown(idle(dialog))] == ["0 back"] * 4


def test_a_doubt_must_be_answered_before_anything_is_imported(player, tmp_path):
    scans(tmp_path / "scans", 3)
    (tmp_path / "scans" / "card4.png").write_bytes(b"not a picture")
    dialog = bring(player, tmp_path / "scans")
    assert "card4.png" in dialog.review.question.text()
    assert not dialog.go.isEnabled()
    player.key(Key.Key_Return)
    assert imported(player, idle(dialog)) == stand_ins.pairs(3)


@pytest.mark.parametrize("names", [("fronts.pdf", "backs.pdf"), ("b.pdf", "a.pdf")])
def test_of_two_pdfs_the_fronts_are_known_by_name_or_asked_for(player, tmp_path, names):
    files = [stand_ins.duplex(tmp_path / name, 5, sides=(bool(n),)) for n, name in enumerate(names)]
    dialog = bring(player, *files)
    if names[0] == "b.pdf":
        assert "Which has the fronts" in words_in(dialog)
        player.click("b.pdf")
    assert shown(idle(dialog)) == stand_ins.pairs(5)


def test_loose_scans_are_imported_without_their_neighbours_and_leave_nothing_behind(player, tmp_path):
    files = [file for file in scans(tmp_path / "scans", 4) if "4" not in file.name]
    dialog = bring(player, *files)
    gathered = dialog.review.draft.plan.source
    assert imported(player, dialog) == stand_ins.pairs(3)
    player.click("Not now")
    wait_until(lambda: not gathered.exists())
    assert all(file.exists() for file in files)


def test_loose_scans_are_gathered_again_if_their_temporary_folder_vanishes(player, tmp_path):
    dialog = bring(player, *scans(tmp_path / "scans", 3))
    shutil.rmtree(dialog.review.draft.plan.source.parent)
    player.click(dialog.go)
    assert "temporary copies" in idle(dialog).trouble.toPlainText()
    player.click("Try again")
    assert imported(player, idle(dialog)) == stand_ins.pairs(3)


def test_unsorted_evil_cards_lead_to_the_quick_editor(player, tmp_path):
    files = scans(tmp_path / "scans", 3, backs=False)
    archive = write_zip(tmp_path / "evil.zip", {file.name: file.read_bytes() for file in files})
    dialog = bring(player, archive, game="Drawn to Evil")
    while dialog.review.answers:
        player.click(next(one for one in dialog.review.answers if "no backs" in one.words))
        idle(dialog)
    assert imported(player, dialog) == [("1",), ("2",), ("3",)]
    player.click("Sort the cards")
    assert isinstance(at_dialog(player), QuickEditor)


@pytest.mark.parametrize("late", [False, True])
def test_cancelling_writes_nothing_and_keeps_the_preview(player, pdf, monkeypatch, late):
    reached, cancelled = threading.Event(), threading.Event()

    def held(plan, game, name, out, progress):
        def pause(done=1, total=1):
            reached.set()
            cancelled.wait(20)
            if not late:
                progress(done, total)

        made = import_cards(plan, game, name, out, progress if late else pause)
        pause()
        return made

    monkeypatch.setattr(picture_import, "import_cards", held)
    dialog = bring(player, pdf)
    player.click(dialog.go)
    wait_until(reached.is_set)
    player.key(Key.Key_Escape)
    cancelled.set()
    assert dialog.status.text() == "Stopped. Nothing was imported."
    assert imported(player, dialog) == stand_ins.pairs(5)
    assert [one.name for one in folders.user_packs().iterdir()] == ["my-road"]


def test_giving_up_after_changes_asks_first(player, pdf):
    dialog = bring(player, pdf)
    player.key(Key.Key_Delete)
    player.key(Key.Key_Escape)
    assert at_dialog(player) is not dialog
    player.click("Give it up")
    assert player.dialog is None


def test_only_the_cards_in_sight_are_cut(player, tmp_path, monkeypatch):
    cut = []
    monkeypatch.setattr(
        preview_cache, "side_image", lambda *wanted: cut.append(wanted[0]) or side_image(*wanted)
    )
    dialog = bring(player, stand_ins.duplex(tmp_path / "long.pdf", 45))
    last = dialog.review.pairs.pairs[-1]
    player.key(Key.Key_End)
    wait_until(lambda: last.back in cut)
    assert dialog.review.pairs.pairs[22].front not in cut


def test_every_bad_cell_is_listed_and_the_corrected_spreadsheet_imports(player, tmp_path):
    file = tmp_path / "cards.csv"
    file.write_text("name,kind,copies,might\n<b>Axe</b>,trait,many,1\nSaw,trate,1,9\n")
    dialog = bring(player, file, game="Drawn to Evil")
    lines = dialog.trouble.toPlainText().splitlines()[1:]
    places = [("row 2", "copies"), ("row 3", "kind"), ("row 3", "might")]
    assert all(row in line and column in line for line, (row, column) in zip(lines, places, strict=True))
    assert list_packs() == []
    file.write_text("name,kind,copies,might\nAxe,trait,2,1\nSaw,trait,1,2\n")
    player.click("Try again")
    assert "is ready, with 3 cards" in words_in(idle(dialog))


def test_a_damaged_pdf_is_named(player, tmp_path):
    (tmp_path / "torn.pdf").write_bytes(b"%PDF-1.4 and no more")
    dialog = bring(player, tmp_path / "torn.pdf")
    assert "torn.pdf" in dialog.trouble.toPlainText()
    player.click("Set the pages and the grid myself")
    assert not dialog.go.isEnabled()


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["song.mp3"], "song.mp3 is not a kind of file"),
        (["a.pdf", "b.csv"], "more than one pack"),
        ([], "is not there"),
    ],
)
def test_files_that_make_no_import_are_explained(player, tmp_path, names, words):
    for name in names:
        (tmp_path / name).touch()
    drop_files(player, *(tmp_path / name for name in names or ["gone.pdf"]))
    assert words in words_in(at_dialog(player))


def test_a_spreadsheets_own_headings_are_shown_and_mapped(player, tmp_path):
    file = tmp_path / "cards.csv"
    file.write_text("Label,Effect,<b>N</b>\nLamp,It glows.,2\nRope,It holds.,3\n")
    dialog = bring(player, file, game="Drawn to Evil")
    mapper = dialog.mapper
    assert "Lamp  ·  Rope" in words_in(mapper) and not dialog.go.isEnabled()
    assert mapper.choices["Effect"].currentText() == "Text"
    for choice, typed in ((mapper.choices["Label"], "Name"), (mapper.choices["<b>N</b>"], "Cop")):
        QTest.keyClicks(choice, typed)
    QTest.keyClicks(mapper.kinds, "Trait")
    player.click("Import")
    assert "is ready, with 5 cards" in words_in(idle(dialog))
    lamp, _ = read_pack(list_packs()[0].folder).contents.cards
    assert (lamp.name, lamp.kind, lamp.drawn.text) == ("Lamp", "trait", "It glows.")


def test_a_photographs_corners_can_be_dragged_or_moved_by_keys(player, tmp_path):
    photograph(1, 2)[0].save(tmp_path / "photo.jpg")
    dialog = bring(player, tmp_path / "photo.jpg", game="Drawn to Evil")
    overlay = dialog.review.overlay
    wait_until(lambda: not overlay.place.isEmpty())

    def corner():
        return idle(dialog).review.draft.plan.pairs[0].front.corners[0]

    x, y = corner()
    player.press(overlay, overlay.at((x, y)).toPoint())
    player.move(overlay, goal := overlay.at((x + 0.05, y + 0.04)).toPoint())
    player.release(overlay, goal)
    assert corner() == pytest.approx((x + 0.05, y + 0.04), abs=0.005)
    x, y = corner()
    for key in (Key.Key_Left, Key.Key_Return):
        QTest.keyClick(overlay, key)
    assert corner() == pytest.approx((x - 0.002, y)) and len(dialog.review.draft.plan.pairs) == 2
