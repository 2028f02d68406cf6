import re

import pytest
from msgspec.structs import replace

from dreadtable.cli import main
from dreadtable.controller.evil import evil_cards
from dreadtable.export.chronicle import write_chronicle
from dreadtable.games.evil.cards import Boost, StoryText
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.chronicles import ENDINGS, MARKUP, page, read
from support.evil import FAILURE, FULL, PARTIAL, WOUND, alone, hand, new_table, power, stacked, trait


@pytest.fixture
def written(tmp_path, qapp):
    def write(table, ending="md", folder="book", **options):
        out = tmp_path / folder / f"evening.{ending}"
        out.parent.mkdir(exist_ok=True)
        write_chronicle(table.game, out, **options)
        return out

    return write


def bundled_table():
    return new_table(evil_cards(), investigators=2, seed=5).carry_on()


def fact(table, key):
    return next(one for one in table.game.gm_view().cast[0].facts if one.key == key)


def in_order(text, *pieces):
    return re.search(".*".join(map(re.escape, pieces)), text)


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_story_is_told_in_order_without_its_draws(written, ending):
    first = hand(
        [trait("Limp", StoryText("It aches.")), *FULL, WOUND, WOUND, WOUND, *FAILURE],
        [power("Luck", Boost(1))],
    )
    table = stacked(first, hand(PARTIAL))
    table.game.write("1/name", "Ada")
    table.game.write("2/name", "Bo")
    table.game.add_story_line("The van dies.")
    table.draw().activate("Luck").help().do("accept").do("accept").do("pick")
    table.rule("twist").draw().rule("rule-score", amount=-2).do("accept").do("harm", "shock").do("upgrade")
    table.rule("end", "hollow").do("death", text="Holds the door.").do("epilogue", text="Is missed.")
    table.do("epilogue")
    table.game.notes = "Next Thursday."
    text = read(written(table, ending))
    assert in_order(
        text,
        *(
            "With Ada and Bo.",
            "A hollow victory after 3 checks.",
            "Wound, Wound, Wound",
            "Met their end",
            "Lived",
        ),
        *("The van dies.", "Ada checks Might to Take Control", "Limp: It aches.", "Ada activates Luck."),
        *(
            "Bo checks Soul to Help Ada",
            "Partial success (0).",
            "Full success for Ada (+4).",
            "You break a part",
        ),
        *("The Twist", "marked for death", "Game Master: −2", "Failure (−3).", "suffers a Shock: Some Shock"),
        *("Some Power", "Its weakness went unused", "Holds the door.", "Is missed.", "Told aloud."),
        "Next Thursday.",
    ), text
    assert not re.search("draws|shuffles|keeps|Stop|Investigator 1", text)
    assert text.count("Holds the door.") == text.count("Is missed.") == 1


def test_an_investigator_has_a_portrait_cards_and_the_latest_answers(written):
    table = bundled_table()
    one = table.investigator()
    table.game.write(one.questions[0].slot, "My brother.")
    table.rule("leave", "2")
    out = written(table)
    assert in_order(
        read(out), one.name, one.questions[0].text, "My brother.", f"Role {one.role}", "Left the story"
    )
    assert read(out).count(one.questions[0].text) == 1
    assert [picture["alt"] for picture in page(out).pictures] == [one.role]


def with_secrets(mystery, word):
    table = bundled_table()
    game = table.game
    game.prepare(Action("mystery", GM, option=game.gm_view().mysteries[mystery].id))
    for slot in ("gm/notes", fact(table, "weakness").slot):
        game.write(slot, f"{word} {slot[-4:]}")
    game.write("gm/team", "They met at a wake.")
    game.write("gm/cold-open", "It begins with a knock.")
    table.check().carry_on()
    table.play(fact(table, "weakness").reveal).play(fact(table, "weakness").conceal)
    table.play(fact(table, "twist").reveal).game.undo()
    # Each game has other cards face down in its decks, in another order.
    table.rule("rule-move", card=game.piles()["injury-pile"][mystery], target="1/deck")
    table.rule("rule-move", card=game.piles()["2/deck"][mystery], target="2/deck", option="bottom")
    return table


@pytest.mark.parametrize("ending", ENDINGS)
def test_games_that_differ_only_in_secrets_give_the_same_players_version(written, ending):
    tables = with_secrets(0, "Salt"), with_secrets(1, "Iron")
    assert tables[0].game.state != tables[1].game.state

    def whole(out):
        # A PDF also holds the time, and an id of its own.
        stamps = rb"D:\d{14}|\d{4}-\d\d-\d\dT[\d:]{8}|uuid:[-\w]+|/ID \[.*?\]"
        files = (file for file in out.parent.rglob("*") if file.is_file())
        return {file.name: re.sub(stamps, b"", file.read_bytes()) for file in files}

    one, other = (written(table, ending, folder) for table, folder in zip(tables, "ab", strict=True))
    assert whole(one) == whole(other)
    assert "Seed" not in read(one)


def test_the_game_masters_version_adds_every_secret(written):
    table = with_secrets(0, "Salt")
    game = table.game
    dismissed = game.gm_view().cast[-1]
    game.write(dismissed.facts[0].slot, "Cut Scene")
    game.prepare(Action("dismiss", GM, card=dismissed.card.id))
    text, view = read(written(table, secrets=True)), game.gm_view()
    facts = [one.text for member in view.cast for one in member.facts]
    assert len(facts) > 10 and all(one in text for one in facts)
    assert in_order(text, "Seed 5", "at a wake", view.mysteries[0].title, "Salt otes", "Cut Scene")
    for prop in (*view.scenes, *view.clues, *view.handouts, *view.countdown.steps):
        assert " ".join(prop.text.text.split()) in text and prop.note.text in text
    players = written(table)
    assert not any(one in read(players) for one in facts)
    assert len(list(players.with_name("evening-pictures").iterdir())) == len(page(players).pictures) == 2


def test_a_fact_is_revealed_without_its_card(written):
    table = bundled_table()
    table.game.write(fact(table, "weakness").slot, "Wet footprints.")
    table.play(fact(table, "weakness").reveal)
    table.game.write(fact(table, "weakness").slot, "Second thoughts.")
    evil, text = table.game.gm_view().cast[0], read(written(table))
    assert in_order(text, "The story", "Wet footprints.", "Clue: Weakness", "Wet footprints.")
    assert evil.card.spoken not in text and "Second" not in text and "Revealed Revealed" not in text
    assert page(written(table.play(evil.reveal))).pictures[-1]["alt"] == "A stranger"


@pytest.mark.parametrize("ending", ENDINGS)
def test_typed_text_stays_text(written, ending):
    table, typed = bundled_table(), "\0" + "\n".join(MARKUP)
    game = table.game
    slots = (
        "gm/notes",
        "gm/team",
        "gm/cold-open",
        fact(table, "want").slot,
        table.investigator().questions[0].slot,
    )
    for slot in (*slots, "notes"):
        game.write(slot, typed)
    game.write("1/name", "<b>*Al*</b>")
    game.add_story_line(typed)
    table.play(replace(fact(table, "want").reveal, text=typed)).check().carry_on()
    table.rule("rule-mark", "1").rule("end", "defeat").do("death", text=typed).do("epilogue", text=typed)
    out = written(table, ending, secrets=True)
    text = read(out)
    if ending == "pdf":
        # Page numbers fall inside paragraphs.
        assert all(text.count(line) >= 11 for line in ("<script>", "**a**", "&amp;", "[four]:"))
    else:
        assert text.count(" ".join(MARKUP)) == 12
        assert not {tag for tag, _ in page(out).tags} & {"script", "b", "a", "code", "ol"}
    assert "<b>*Al*</b> checks" in text


def test_a_story_line_is_kept_whatever_it_says(written):
    table = alone(FULL)
    table.game.add_story_line("Revealed. Nothing at all.")
    table.rule("end", "victory").game.add_story_line("Afterwards, toast.")
    assert in_order(read(written(table)), "Revealed. Nothing at all.", "Afterwards, toast.", "Victory")


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_game_that_has_not_begun_has_a_cover(written, ending):
    assert "Still being told" in read(written(new_table(), ending))


def test_the_command_keeps_secrets_unless_asked(tmp_path):
    with_secrets(0, "Brine").game.save(tmp_path / "evening.dread")
    command = ["export", str(tmp_path / "evening.dread"), "--out", str(tmp_path / "evening.html")]
    for option in ([], ["--gm"]):
        assert main([*command, *option]) == 0
        assert ("Brine" in read(tmp_path / "evening.html")) == bool(option)
