"""A small mystery with two questions, and the house, guest, road and siege that can be made of it."""

from dreadtable.controller.evil import evil_cards
from dreadtable.games.evil.investigation.data import PICKS
from dreadtable.packs.loading.pack import read_pack

FACTS = ("age", "door", "mind", "side")
PLACES = {"hall": "sallow-belfry", "stair": "muddy-slippers", "attic": "inky-notebook"}
MOVES = {"thing": "puzzle-things-out", "person": "read-a-person", "danger": "take-control"}

HOUSE = """
    clock: {hours: [The first time, The second time, The last time]}
    words: {hour: afternoon, tick: three minutes}
    rule: {name: Again, text: Once each afternoon a failed check may be taken back.}
    counts: [{id: wear, name: Wear, most: 6}]
    triggers:
      - when: start
        do:
          - teach: Click a card to make its move.
            title: Moves
      - when: move
        do:
          - teach: Draw until two Stops show.
      - {when: hour, do: [gain: 1 wear]}
      - when: check
        needs: [failure, searching]
        once: hour
        offer:
          title: Again
          text: The minute hand trembles, {name}, and waits.
          choices:
            - {label: Have the minute back, do: [again, gain: 1 wear]}
            - {label: Let it stand}
"""
GUEST = """
    rule: {name: Let Len help, text: Len can better a result. He calls it in at the toast.}
    counts: [{id: memories, name: Len in your memories, most: 8}]
    triggers:
      - when: check
        needs: [partial or failure, searching, under 8 memories]
        offer:
          title: Len is at your elbow
          text: “Give {it} here, {name}.”
          choices:
            - label: Let him
              do: [better, gain: 1 memories]
            - label: Manage alone
      - when: confrontation
        needs: 2 memories
        do:
          - tell: He has {memories} stories about you.
          - lose: 1 candles
            for-every: 2 memories
"""
ROAD = """
    road: true
    words: {onward: Drive on to}
    rule: {name: Do not answer, text: The radio tells one true thing and keeps your voice.}
    counts: [{id: voices, name: Voices kept}]
    triggers:
      - when: hour
        needs: not forbidden
        do:
          - ask: Who have you lost?
        offer:
          title: The radio
          text: It is {reply}, asking for {name}.
          choices:
            - label: Answer
              do:
                - reveal: It says only this.
                - forbid: [read-a-person, help]
                - gain: voices
            - label: Say nothing
"""
SIEGE = """
    calls: hall
    rule: {name: Bar the door, text: Spend from the store to hold a room.}
    counts: [{id: salt, name: Salt, start: 1}, {id: iron, name: Iron, start: [1, 0, 0, 0, 0]}]
    triggers:
      - when: losing
        needs: on place
        offer:
          title: The thorn is at {it}
          text: The door bows.
          choices:
            - {label: Salt the sill, spends: 1 salt, do: hold}
            - {label: Nail it shut, spends: 1 iron, do: hold}
            - {label: Let it go}
"""
_LOSABLE = "called: It is called., lost: It is gone.,"
# The keys that each shape adds to a place, a subject or an omen, by its id or title.
SHAPES = {
    "plain": ("", {}),
    "house": (
        HOUSE,
        {
            "hall": "changes: [{needs: 1 hours, name: The Hall Again, text: The paper has faded.}],",
            "hall-person": "needs: under 1 hours,",
            "hall-danger": "needs: 1 hours,",
            "stair-thing": "changes: [{needs: 2 wear, name: A Worn Thing}],",
        },
    ),
    "guest": (GUEST, {}),
    "road": (ROAD, {"stair": "lead: The road climbs.,"}),
    "siege": (SIEGE, {"hall": _LOSABLE, "stair": _LOSABLE, "One": "calls: stair,"}),
}


def _subject(place, kind, facts, keys):
    key, move = f"{place}-{kind}", MOVES[kind]
    replies = [f"{pick}: {{text: Nothing much.}}" for pick in PICKS[move][len(facts) :]]
    replies += (
        f"{pick}: {{clue: {fact}, title: Sign, versions: {{{fact}-a: Sign A., {fact}-b: Sign B.}}}}"
        for pick, fact in zip(PICKS[move], facts, strict=False)
    )
    return f"""
          - {{id: {key}, {keys.get(key, "")}
             name: The {place.title()} {kind.title()}, move: {move}, text: It waits., failure: It bites.,
             picture: drawn-to-evil/bystander, harm: shock, picks: {{{", ".join(replies)}}}}}"""


def _place(number, place, road, keys):
    # Each fact has one clue in each place, by a different move in each.
    subjects = (
        _subject(place, kind, [one for n, one in enumerate(FACTS) if (n + number) % 3 == at], keys)
        for at, kind in enumerate(MOVES)
    )
    own = keys.get(place, "").removesuffix(",").replace(", lost", "\n        lost")
    return f"""
      - id: {place}
        name: The {place.title()}
        text: It is cold here.
        picture: drawn-to-evil/{PLACES[place]}
        open: {str(not road).lower()}
        {own}
        subjects:{"".join(subjects)}"""


def _question(key, one, other):
    answers = (
        f"""
          - {{id: {key}-{a}{b}, name: {key.title()} {a.upper()}{b.upper()}, is: [{one}-{a}, {other}-{b}],
             text: Perhaps., move: read-a-person, right: It works., wrong: It fails., story: So it was.}}"""
        for a in "ab"
        for b in "ab"
    )
    return f"""
      - id: {key}
        ask: {key.title()} is it?
        facts: [{one}, {other}]
        text: Try it.
        answers:{"".join(answers)}"""


def source(shape="plain", more="", **keys):
    """`keys` are as in SHAPES, with underscores for hyphens."""
    top, usual = SHAPES[shape]
    keys = usual | {key.replace("_", "-"): text for key, text in keys.items()}
    facts = (f"\n      - {{id: {one}, ask: Which, values: {{{one}-a: A., {one}-b: B.}}}}" for one in FACTS)
    threat = "moves: [read-a-person, take-control], harm: shock, success: Past., failure: Hurt."
    omens = (
        f"\n      - {{title: {one}, {keys.get(one, '')} text: It strikes., foreshadows: last}}"
        for one in ("One", "Two", "Three")
    )
    return f"""investigations:
  - id: trial
    title: Trial
    pitch: A trial.
    evil: {{name: The Lodger, text: It lodges., picture: drawn-to-evil/drowned-bell}}
    opening: [{{text: It begins.}}]
    confrontation: {{name: The Roof, text: It ends here.}}
    deaths: How?
    sacrifice: A death.
    twists: [{{id: last, title: Last, text: Once more., {threat}}}]
    endings:
      victory: {{text: Won., {keys.get("victory", "")}}}
      hollow: {{text: Hollow.}}
      defeat: {{text: Lost.}}
    facts:{"".join(facts)}
    plan:{_question("who", "age", "door")}{_question("what", "mind", "side")}
    omens:{"".join(omens)}
    places:{"".join(_place(n, one, shape == "road", keys) for n, one in enumerate(PLACES))}
{top}{more}
"""


def written(folder, text):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text("game: drawn-to-evil\nname: Trial\n", "utf-8")
    (folder / "case.yaml").write_text(text, "utf-8")
    return folder


def contents(folder, *args, **keys):
    """Cards that can run it."""
    assert read_pack(written(folder, source(*args, **keys))).problems == []
    return evil_cards([folder])
