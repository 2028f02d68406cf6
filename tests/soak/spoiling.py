"""Ways to spoil a file: as bytes, as lines of YAML, and as a tree of values."""

import copy
import re

ODD_VALUES = [
    None, True, False, 0, 1, -1, 2, 5, 99, 1000, 2**31, 2**63, -(10**30), 0.5, 1e308, "", " ", "9", "x#1",
    "#", "any", "this", "no no", "a:b", "../../x", "/", "\0", "a\nb", "\u202e", "é" * 500, "<b>", "{0}%s",
    [], [[]], [None], [""], {}, {"": {}},
]  # fmt: skip
ODD_BYTES = [
    *(bytes([mark]) for mark in b"\"'[]{},:-#&*!|>%?\\ \t\r\n\0\xff"),
    b"\xef\xbb\xbf", b"\xed\xa0\x80", b"\\ud800", b"\\u0000", b"\\U00110000", b"null", b"1e999", b"9" * 5000,
    b"---\n", b"&a ", b"*a", b"<<: *a\n", b"!!binary ", b"!!python/name:len ", b"? ", b"\xe2\x80\xa8",
]  # fmt: skip


def spoil_bytes(data, chance):
    start = chance.randrange(len(data) + 1)
    end = start + chance.choice([1, 1, 2, 8, 60, 900])
    match chance.randrange(8):
        case 0:
            return data[:start]
        case 1:
            return data[:start] + data[end:]
        case 2:
            return data[:end] + data[start:]
        case 3:
            return data[:start] + chance.choice(ODD_BYTES) + data[start:]
        case 4:
            return data[:start] + chance.randbytes(end - start) + data[end:]
        case 5:
            flipped = bytes(byte ^ 1 << chance.randrange(8) for byte in data[start : start + 1])
            return data[:start] + flipped + data[start + 1 :]
    # One word or number for another, which leaves the syntax whole.
    pattern = re.compile(chance.choice([rb"[a-z][a-z-]+", rb"\d+"]))
    old, new = pattern.search(data, start), pattern.search(data, chance.randrange(len(data) + 1))
    return data[: old.start()] + new[0] + data[old.end() :] if old and new else data[1:]


def spoil_lines(data, chance):
    lines = data.split(b"\n")
    one, other = chance.randrange(len(lines)), chance.randrange(len(lines))
    line = lines[one]
    lines[one : one + 1] = chance.choice(
        [[], [line, line], [lines[other]], [line, lines[other]], [b"  " + line], [line[2:]], [b"\t" + line]]
    )
    return b"\n".join(lines)


def places(value):
    """Each holder and key in a tree."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def spoil_tree(tree, chance):
    everywhere = list(places(tree))
    if not everywhere:
        return
    # By the name of the key first, or long piles would crowd out the rest.
    name = chance.choice(list(dict.fromkeys(key if isinstance(key, str) else 0 for _, key in everywhere)))
    holder, key = chance.choice([place for place in everywhere if place[1] == name or not name])
    value, roll = holder[key], chance.random()
    alike = [(one, other) for one, other in everywhere if type(one[other]) is type(value)]
    donor, donors_key = chance.choice(alike)
    if roll < 0.15:
        del holder[key]
    elif roll < 0.35:
        holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    elif roll < 0.5 and not isinstance(value, dict | list):
        # Swapped cards are all still there, so this gets past the count.
        holder[key], donor[donors_key] = donor[donors_key], value
    elif roll < 0.65 and isinstance(value, list) and donor[donors_key]:
        moved = donor[donors_key].pop(0) if chance.random() < 0.7 else donor[donors_key][0]
        value.insert(chance.randint(0, len(value)), copy.deepcopy(moved))
    elif roll < 0.8:
        same_kind = [one for one in ODD_VALUES if type(one) is type(value)]
        holder[key] = copy.deepcopy(chance.choice(same_kind or ODD_VALUES))
    else:
        holder[key] = copy.deepcopy(donor[donors_key])
