"""A mystery's own rule and shape, on the table."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dreadtable.ui.evil.case.art import PartArt, WoodcutCard
from dreadtable.ui.evil.case.words import too_early
from dreadtable.ui.table.descriptions import name_of
from support import shapes
from support.mystery import Evening
from support.window import settle, words_in

Key = Qt.Key


@pytest.fixture
def seated(open_window, tmp_path):
    def seated(shape, *, across_the_room=False, **case):
        night = Evening(cards=shapes.contents(tmp_path / "pack", shape) if shape else None, **case)
        player = open_window(1366, 700)
        player.window.settings.across_the_room = across_the_room
        player.window.follow_settings()
        player.begin(night.game)
        return night, player, player.window.game.table

    return seated


def heard(player, key):
    player.table.refresh(animate=False)
    return name_of(player.spot(key), player.table.table.laid)


@pytest.mark.parametrize("across_the_room", [False, True])
def test_an_offer_names_its_price_and_a_click_takes_it(seated, across_the_room):
    night, player, table = seated("guest", across_the_room=across_the_room)
    night.move("hall-thing", "failure")
    assert "Price: Len in your memories +1." in heard(player, "choice/1")
    player.key(Key.Key_Space)
    assert night.asked == "offer"
    player.click_card("choice/1")
    assert night.asked == "pick" and "Len in your memories: 1 of 8" in table.rule.accessibleName()
    player.click("Undo")
    assert night.asked == "offer" and "0 of 8" in table.rule.accessibleName()


def test_a_closed_choice_says_why_and_a_held_room_is_marked(seated):
    night, player, _ = seated("siege", ticks=2)
    night.move("hall-person", "failure")
    player.table.table.banner.hurry()
    player.key(Key.Key_2)
    assert night.asked == "offer" and "Iron: none left." in words_in(player.window)
    player.key(Key.Key_1)
    night.read_on()
    assert "Held" in heard(player, "place/hall") and "Called" in heard(player, "place/stair")


def test_the_rule_is_read_in_full_by_a_key_or_a_click(seated):
    _, player, table = seated("siege")
    player.key(Key.Key_R)
    assert table.looking.known.text == "Spend from the store to hold a room.\nSalt: 1 · Iron: 0"
    player.key(Key.Key_Escape)
    assert not table.looking
    player.click_at(table.rule, table.rule.rect().center())
    assert table.looking.known.title == "Bar the door"


def test_driving_on_asks_first(seated):
    night, player, _ = seated("road")
    player.click_card("place/attic")
    assert "The road has other stops first." in words_in(player.window)
    player.click_card("onward")
    assert "You leave 4 clues unfound." in words_in(player.dialog) and night.case.here == "hall"
    player.click("Drive on", player.dialog)
    assert night.read_on().case.here == "stair" and "Left behind" in heard(player, "place/hall")


def test_the_plan_on_a_road_names_both_things_that_it_waits_for(seated):
    night, _, _ = seated("road")
    assert too_early(night.view.case).startswith("You can commit at the last stop, once ")


def test_a_part_of_the_plan_with_no_room_for_its_question_still_shows_its_answer(qapp):
    def painted(name):
        image = QImage(220, 44, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            PartArt("How do you get past it? " * 3, name, "", None, False).paint(
                painter, QRectF(image.rect())
            )
        return image

    assert painted("His Keys") != painted("His Fare")


def test_a_teaching_note_takes_the_place_of_the_hints(seated):
    night, player, table = seated("house")
    assert table.lesson.isVisible() and "Click a card" in table.lesson.accessibleName()
    assert not player.window.hints.isVisible()
    night.do("go", "stair")
    settle()
    assert not table.lesson.isVisible()


def test_on_a_small_television_every_subject_keeps_its_picture_and_every_place_its_name(seated):
    night, player, _ = seated("", across_the_room=True)
    state, places = night.game.state, tuple(one.id for one in night.mystery.places)
    night.game.history.state = replace(state, case=replace(state.case, open=places))
    for place in (*places[1:], places[0]):
        night.do("go", place).read_on()
        player.table.refresh(animate=False)
        for spot in player.table.table.laid.spots:
            art = getattr(spot.art, "art", None)
            if isinstance(art, WoodcutCard):
                picture, _, words = art.arrange(
                    QRectF(spot.rect.topLeft(), spot.rect.size() / spot.art.times)
                )
                assert min(picture.width(), picture.height()) >= 46 and words.whole, art.name
            elif spot.key.startswith("place/"):
                assert spot.rect.width() / spot.art.times >= art.least_width - 0.01


def test_an_offer_in_a_check_is_not_covered_by_news_of_itself(seated):
    night, player, _ = seated("guest")
    night.move("hall-thing", "failure")
    settle()
    assert night.asked == "offer"
    assert not any(one.key.startswith("news/") for one in player.table.table.banner.telling)


def test_nobody_alone_is_told_of_help(seated):
    _, _, table = seated(None, investigators=1)
    assert "Help" not in table.clock.accessibleName()
