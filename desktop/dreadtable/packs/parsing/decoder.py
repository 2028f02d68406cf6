"""Turns nodes into a game's own types, by the shape of those types, and collects every mistake."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from msgspec import inspect

from dreadtable.packs.parsing.nodes import MAX_PROBLEMS, Node, too_many
from dreadtable.packs.parsing.syntax_errors import QUOTE_IT
from dreadtable.packs.problems import MAX_COMPARED, PackError, Problem, nearest, suggest, with_short_quotes

T = TypeVar("T")
_BAD: Any = object()
# A suggestion takes time in proportion to the word's length.
_LONGEST_WORD = 80
# The budget for suggestions, in units of about a microsecond.
_MAX_SEARCHED = 250_000
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


@dataclass(frozen=True)
class _Place:
    # Holding the value stops Python from reusing its `id()`.
    value: object
    file: str
    node: Node
    whole: bool


class Decoder:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        # The words of the parts that could not be read; with `lost_a_file`, any word may have been there.
        self.lost: set[str] = set()
        self.lost_a_file = False
        self._file = ""
        self._mistakes = self._searched = 0
        self._places: dict[int, _Place] = {}

    def read(self, file: str, node: Node, kind: type[T]) -> T | None:
        """Whatever could be read: a list leaves out its faulty items, and a faulty key has its default."""
        self._file = file
        value = self._value(node, _type_info(kind), "the file")
        return None if value is _BAD else value

    def place(self, about: object, key: str = "") -> tuple[str, int]:
        """The file and line of something that this decoder made, or of one of its keys."""
        place = self._places[id(about)]
        return place.file, max([place.node.line, *(k.line for k, _ in place.node.pairs if k.text == key)])

    def report(self, about: object, message: str, fix: str, *, warning: bool = False, key: str = "") -> None:
        self.problems.append(
            Problem(
                *self.place(about, key), with_short_quotes(message), fix, "warning" if warning else "error"
            )
        )

    def suggest(self, word: str, known: Collection[str], otherwise: str) -> str:
        """Suggesting is slow among many long, similar names, so it stops when its budget is spent."""
        self._searched += min(len(known), MAX_COMPARED) + 2 * min(len(word), _LONGEST_WORD) ** 2
        return suggest(word, known, otherwise) if self._searched < _MAX_SEARCHED else otherwise

    def whole(self, about: object) -> bool:
        """False if a key or item of it was left out, so that what it lacks has been reported already."""
        return self._places[id(about)].whole

    def may_be_lost(self, name: str) -> bool:
        """Whether a name may be in a part that could not be read."""
        return self.lost_a_file or name.casefold() in self.lost

    def _fail(self, node: Node, message: str, fix: str) -> Any:
        self._mistakes += 1
        if self._mistakes > MAX_PROBLEMS:
            raise PackError([too_many(self._file, node.line)])
        self.problems.append(Problem(self._file, node.line, with_short_quotes(message), fix))
        self.lost.update(node.words())
        return _BAD

    def _value(self, node: Node, kind: inspect.Type, name: str) -> Any:
        match kind:
            case inspect.Metadata():
                return self._value(node, kind.type, name)
            case inspect.UnionType():
                members = [one for one in kind.types if not isinstance(one, inspect.NoneType)]
                if len(members) == 1:
                    return self._value(node, members[0], name)
                return self._effect(node, [one for one in members if isinstance(one, inspect.StructType)])
            case inspect.StructType():
                if node.shape != "mapping" and not node.empty:
                    return self._not_keys(node, kind, name)
                return self._struct(node, kind, node.pairs)
            case inspect.VarTupleType():
                # A single item needs no list around it.
                items = node.items if node.shape == "list" else [] if node.empty else [node]
                values = [self._value(item, kind.item_type, name) for item in items]
                return tuple(value for value in values if value is not _BAD)
            case inspect.DictType():
                return self._mapping(node, kind, name)
        if node.shape != "text":
            cause = (
                "A colon and a space make keys of the text" if node.shape == "mapping" else "There is a list"
            )
            if node.shape == "mapping" and len(node.items) == 2 and node.items[1].empty:
                cause = "A brace at the start, or a colon at the end, makes a key of the text"
            return self._fail(node, f"{cause} in {name}, where one value is wanted.", QUOTE_IT)
        return self._scalar(node, kind, name)

    def _not_keys(self, node: Node, kind: inspect.StructType, name: str) -> Any:
        keys = [one.encode_name for one in kind.fields]
        fix = f"Write keys such as “{keys[0]}: …”, each with a space after its colon."
        if keys == ["text", "do"]:
            fix = "Below it, put the words after “text:” and the effects under “do:”."
        elif keys[0] == "cards" and node.shape == "list":
            fix = "Put a line “cards:” above the list."
        found = "a list" if node.shape == "list" else "text"
        return self._fail(node, f"In {name} there is {found}, where keys are wanted.", fix)

    def _scalar(self, node: Node, kind: inspect.Type, name: str) -> Any:
        text = node.text
        wrong = f"“{text}” will not do for {name}." if text else f"Nothing is written for {name}."
        match kind:
            case inspect.StrType():
                if node.cut and not kind.pattern:
                    where = f"after “{text[-30:]}”" if text else "that starts it"
                    fix = "Put the whole text in quotes or, if it is a comment, a space after the #."
                    return self._fail(Node(node.cut, "text", text), f"The text is cut at the # {where}.", fix)
                if (kind.min_length or kind.pattern) and not text:
                    return self._fail(node, wrong, "Fill it in.")
                if kind.pattern and not re.fullmatch(kind.pattern, text):
                    fix = "Use lower-case letters, digits and hyphens."
                    return self._fail(node, wrong, fix)
                return text
            case inspect.IntType():
                number = text.replace("−", "-").replace("–", "-")
                low, high = kind.ge or 0, kind.le or 0
                if re.fullmatch(r"[+-]?[0-9]{1,9}", number) and low <= int(number) <= high:
                    return int(number)
                return self._fail(node, wrong, f"Write a whole number from {low} to {high}.")
            case inspect.BoolType():
                if text.casefold() in _TRUTH:
                    return _TRUTH[text.casefold()]
                return self._fail(node, wrong, "Write true or false.")
        assert isinstance(kind, inspect.LiteralType), kind
        if (word := re.sub("[ _]", "-", text.casefold())) in kind.values:
            return word
        return self._fail(node, wrong, suggest(text[:_LONGEST_WORD], map(str, kind.values)))

    def _mapping(self, node: Node, kind: inspect.DictType, name: str) -> Any:
        if node.shape != "mapping" and not node.empty:
            return self._fail(node, f"In {name}, keys are wanted here.", "Write it like “{key: value}”.")
        found = {}
        for key_node, value_node in self._once(node.pairs):
            key = self._value(key_node, kind.key_type, f"a key of {name}")
            value = self._value(value_node, kind.value_type, f"“{key_node.text}”")
            if key is not _BAD and value is not _BAD:
                found[key] = value
        self._places[id(found)] = _Place(found, self._file, node, len(found) == len(node.pairs))
        return found

    def _once(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        first: dict[str, tuple[Node, Node]] = {}
        for key, value in pairs:
            if earlier := first.get(key.text.casefold()):
                message = f"“{key.text}” is given twice, here and on line {earlier[0].line}."
                self.lost.update(value.words())
                self._fail(key, message, "Keep one, or start a new item with “- ”.")
            first.setdefault(key.text.casefold(), (key, value))
        return list(first.values())

    def _effect(self, node: Node, verbs: list[inspect.StructType]) -> Any:
        by_tag = {str(verb.tag): verb for verb in verbs}
        pairs = node.pairs if node.shape == "mapping" else [(node, Node(node.line, "text"))]
        if not pairs or node.shape == "list" or node.empty:
            return self._fail(node, "An effect is wanted here.", suggest("", by_tag))
        first, value = next((pair for pair in pairs if pair[0].text in by_tag), pairs[0])
        verb = by_tag.get(first.text)
        if verb is None:
            self.lost.update(node.words())
            return self._fail(
                first, f"There is no effect “{first.text}”.", _effect_fix(first.text[:_LONGEST_WORD], by_tag)
            )
        rest = []
        own = [one.encode_name for one in verb.fields[1:]]
        for pair in pairs:
            if (word := pair[0].text) in by_tag and word not in (first.text, *own):
                self.lost.update(pair[1].words())
                message = f"“{word}” is a second effect in the same item."
                self._fail(pair[0], message, f"Start it with a dash of its own: “- {word}”.")
            elif pair[0] is not first:
                rest.append(pair)
        if not verb.fields:
            if not value.empty:
                return self._fail(value, f"“{verb.tag}” takes no value.", f"Write just “- {verb.tag}”.")
            return self._struct(node, verb, rest)
        return self._struct(node, verb, [(first, value), *rest], str(verb.tag))

    def _struct(
        self, node: Node, kind: inspect.StructType, pairs: list[tuple[Node, Node]], verb: str = ""
    ) -> Any:
        fields = {verb if verb and one is kind.fields[0] else one.encode_name: one for one in kind.fields}
        given = {key.text for key, _ in pairs}
        absent = [name for name in fields if name not in given]
        values, whole = {}, True
        for key, value in self._once(pairs):
            if (one := fields.get(key.text)) is None:
                meant = nearest(key.text[:_LONGEST_WORD], absent)
                self._fail(key, f"There is no key “{key.text}” here.", _key_fix(key, value, meant, fields))
                self.lost.update(value.words())
                absent = [name for name in absent if name != meant]
                whole = False
            elif one.required or not value.empty or (value.cut and isinstance(one.type, inspect.StrType)):
                read = self._value(value, one.type, f"“{key.text}”")
                if read is not _BAD:
                    values[one.name] = read
                wanted = len(value.items) if value.shape == "list" else 1
                whole &= read is not _BAD and not (isinstance(read, tuple) and len(read) < wanted)
        for name in absent:
            if fields[name].required:
                self._fail(node, f"“{name}” is missing.", f"Add a line “{name}: …”.")
        if any(one.required and one.name not in values for one in kind.fields):
            self.lost.update(node.words())
            return _BAD
        made = kind.cls(**values)
        self._places[id(made)] = _Place(made, self._file, node, whole)
        return made


def _effect_fix(word: str, verbs: dict[str, inspect.StructType]) -> str:
    if owners := [tag for tag, verb in verbs.items() if word in (one.encode_name for one in verb.fields[1:])]:
        return f"Take away its dash, and line it up under “{owners[0]}”."
    if re.match(r"[\w-]+:\S", word):
        return "Put a space after the colon."
    if word.count(" ") > 1:
        return f"If it is prose, start it with “{next(iter(verbs))}: ”."
    return suggest(word, verbs)


def _key_fix(key: Node, value: Node, meant: str | None, fields: dict[str, inspect.Field]) -> str:
    if meant:
        return f"Did you mean “{meant}”?"
    if value.empty and value.line == key.line and "cards" not in fields:
        return "If a comma cut this from the text before it, put that whole text in quotes."
    if "cards" in fields:
        return f"A card’s keys go in a list under “cards:”. A file’s keys are: {', '.join(fields)}."
    return f"Check its indentation, or use one of: {', '.join(fields)}." if fields else "Take it out."
