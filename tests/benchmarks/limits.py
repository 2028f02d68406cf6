"""What the worst saves and packs cost to refuse: python tests/benchmarks/limits.py [WORD]

Each is opened by a process of its own, which reports its processor time and its peak memory.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import dreadtable
from dreadtable.packs.parsing import nodes
from dreadtable.storage import limits
from dreadtable.storage.save import MAX_BYTES

MAX_SECONDS = 1
MAX_MB = 500
ROOM = MAX_BYTES - 1_000_000
HEADER = "game: doom-pilgrim\nname: Trial\n"
OPEN = """
import json, re, sys, time
from dreadtable import PackError, SaveError, load_game, new_game
import dreadtable.packs.loading.pack

start, path = time.process_time(), sys.argv[1]
try:
    load_game(path) if path.endswith(".dread") else new_game("doom-pilgrim", packs=[path], length=1)
    answer = "opened"
except SaveError as error:
    answer = str(error).rpartition(": ")[2]
except PackError as error:
    answer = error.problems[-1].message
seconds = time.process_time() - start
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(json.dumps([seconds, int(peak) >> 10, answer[:60]]))
"""


def played(folder, moves):
    game, random = dreadtable.new_game("drawn-to-evil", seed=1, investigators=4), Random(1)
    for _ in range(moves):
        actions = game.actions()
        kind = random.choice(sorted({action.kind for action in actions}))
        game.play(random.choice([action for action in actions if action.kind == kind]))
    game.save(folder / "real.dread")
    return (folder / "real.dread").read_text("utf-8")


def many(item, count=None):
    return "[" + (item + ",") * ((count or ROOM // (len(item) + 1)) - 1) + item + "]"


def saves(folder):
    sound = played(folder, 0)

    def changed(place, value, **table):
        file = holder = json.loads(sound)
        file["table"] |= table
        *parents, key = place.split(".")
        for parent in parents:
            holder = holder[parent]
        holder[key] = "HERE"
        return json.dumps(file).replace('"HERE"', value)

    def step(changes):
        return f'{{"label":"","lines":1,"changes":{changes}}}'

    def card(more):
        return f'{{"id":"a","name":"A","kind":"trait",{more}}}'

    under = limits.MAX_VALUES - 100_000
    insert = '{"at":["cues"],"was":[],"now":[0],"start":0}'
    return {
        "a real game of 5,000 moves": lambda: played(folder, 5000),
        "a real game of 20,000 moves": lambda: played(folder, 20_000),
        "64 MB of tiny values": lambda: changed("format", many("[]")),
        "tiny values, just within the count": lambda: changed("format", many("[]", under // 2)),
        "tiny values in one step": lambda: changed(
            "table.steps", many(step(f'[{{"at":["x"],"was":1,"now":{many("{}", under // 2)}}}]'), 1)
        ),
        "64 MB of brackets": lambda: changed("cards", "[" * ROOM),
        "nested a million deep": lambda: changed("cards", "[" * 10**6 + "]" * 10**6),
        "effects nested 150 deep": lambda: changed(
            "cards.cards",
            many(card('"drawn":{"do":[' + '{"verb":"ally","do":[' * 150 + "]}" * 151), 1),
        ),
        "64 MB of escapes": lambda: changed("id", '"' + "\\\\" * (ROOM // 2) + '"', cursor=-1),
        "64 MB of brackets in texts": lambda: changed("x", many(f'["{"]" * 36}"]', under // 2), cursor=-1),
        "cards full of brackets in texts": lambda: changed(
            "cards", many(f'["{"]" * 36}"]', limits.MAX_CARD_VALUES // 2 - 1)
        ),
        "64 MB of notes": lambda: changed("notes", '"' + "a" * ROOM + '"'),
        "64 MB of spaces": lambda: changed("table.cursor", " " * ROOM + "-1"),
        "a million steps": lambda: changed("table.steps", many(step("[]"), 10**6)),
        "three million tiny steps": lambda: changed("table.steps", many("0", under)),
        "steps that grow a list": lambda: changed("table.steps", many(step(many(insert, 20)), 17_000)),
        "a step of many changes": lambda: changed("table.steps", many(step(many(insert, under // 8)), 1)),
        "a million journal lines": lambda: changed("table.events", many('{"event":"perished"}', 10**6)),
        "a million story lines": lambda: changed("story", many('{"after":0,"text":""}', 900_000)),
        "a pile of two million": lambda: changed("table.state.zones.box", many('"a#1"', 2 * 10**6)),
        "half a million cards": lambda: changed("cards.cards", many(card('"copies":1'), 500_000)),
        "50,000 cards of 99 copies": lambda: changed("cards.cards", many(card('"copies":99'), 50_000)),
        "a card of 10^15 copies": lambda: changed("cards.cards", many(card(f'"copies":{10**15}'), 1)),
    }


def packs():
    room, count = nodes.MAX_BYTES - 1000, nodes.MAX_WRITTEN - 200
    laughs = "".join(f"a{level + 1}: &a{level + 1} {many(f'*a{level}', 9)}\n" for level in range(30))
    keys = ", ".join(f"k{number}: 1" for number in range(count // 4))
    faulty = "".join(f"- name: a: {number}\n" for number in range(30))
    return {
        "64 MB of tiny values": lambda: "cards: " + many("a"),
        "2 MB of tiny values": lambda: "cards: " + many("a", room // 2),
        "2 MB of empty lists": lambda: "cards: " + many("[]", room // 3),
        "tiny values at each level": lambda: "cards: " + ("[" + "a," * (count // 5)) * 50,
        "2 MB of brackets": lambda: "cards: " + "[" * room,
        "2 MB of dashes": lambda: "cards:\n" + "- " * (room // 2),
        "2 MB of line ends": lambda: "\n" * room + "cards: a: b",
        "2 MB of spaces in a faulty line": lambda: "cards: a: b" + " " * room + "c",
        "2 MB of values after a fault": lambda: "cards: [" + "@," + "a," * (room // 2),
        "2 MB of documents": lambda: "---\n" * (room // 4),
        "2 MB of directives": lambda: "".join(f"%TAG !{number}! a\n" for number in range(90_000)) + "---",
        "a key of 2 MB": lambda: "cards:\n- ? " + "name" * (room // 4) + "\n  : 1",
        "an alias bomb": lambda: "a0: &a0 lol\n" + laughs,
        "an alias bomb of text": lambda: f"a: &a {'x' * (room // 2)}\ncards: " + many("*a", 50_000),
        "a merge bomb": lambda: f"a: &a {{}}\ncards: {{{keys}, <<: {many('*a', count // 2)}}}",
        "a mistake in every value": lambda: "cards: " + many("{nmae: a}", count // 3),
        "600 names that are nearly right": lambda: (
            "things:\n"
            + "".join(f"- {{id: {'a' * 74}{n}, name: T, category: relics}}\n" for n in range(1000))
            + "cards:\n"
            + "".join(
                f"- {{id: c{n}, name: C, choices: {{label: A, do: {{gain: {'a' * 74}{n}x}}}}}}\n"
                for n in range(600)
            )
        ),
        "a tag on every value": lambda: "cards: " + many("!a a", count),
        "syntax errors after many values": lambda: f"cards:\n- {many('a', count - 200)}\n{faulty}",
        "syntax errors after many lines": lambda: "cards:\n" + "# a\n" * 30_000 + faulty,
        "a mistake under many levels": lambda: (
            "cards: {id: a, name: A, choices: {do: " + "{choose: {do: " * 25 + many("[]", count) + "}}" * 26
        ),
        "a card of 10^15 copies": lambda: f"cards: [{{id: a, name: A, copies: {10**15}}}]",
    }


def measure(name, path):
    done = subprocess.run([sys.executable, "-c", OPEN, path], stdout=subprocess.PIPE, check=True, timeout=120)
    seconds, peak, answer = json.loads(done.stdout)
    good = seconds < MAX_SECONDS and peak < MAX_MB and (answer == "opened") == ("real" in name)
    print(f"{'' if good else 'FAULT':5} {name:44} {seconds:5.2f} s {peak:4} MB  {answer}", flush=True)
    return good


def main(word=""):
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for kind, cases, file, opened in (
            ("save", saves(folder), folder / "game.dread", folder / "game.dread"),
            ("pack", packs(), folder / "cards.yaml", folder),
        ):
            (folder / "pack.yaml").write_text(HEADER)
            for name, make in cases.items():
                if word in f"{kind}: {name}":
                    file.write_text(make(), "utf-8")
                    results.append(measure(f"{kind}: {name}", opened))
    return not all(results)


if __name__ == "__main__":
    raise SystemExit(main(*sys.argv[1:]))
