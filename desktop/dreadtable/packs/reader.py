"""Turns nodes into a game's own types, by the shape of those types, and collects every mistake."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from msgspec import inspect

from dreadtable.packs.nodes import Node
from dreadtable.packs.problems import Problem, suggest

T = TypeVar("T")
_BAD: Any = object()
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


class Reader:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self._file = ""
        # The value is kept so that its id cannot be given to another.
        self._places: dict[int, tuple[str, int, object]] = {}

    def read(self, file: str, node: Node, kind: type[T]) -> T | None:
        """Whatever could be read: a list leaves out its faulty items."""
        self._file = file
        value = self._value(node, _type_info(kind), "the file")
        return None if value is _BAD else value

    def report(self, about: object, message: str, mend: str, *, warning: bool = False) -> None:
        """A problem with something that this reader made."""
        file, line, _ = self._places[id(about)]
        self.problems.append(Problem(file, line, message, mend, "warning" if warning else "error"))

    def _fail(self, node: Node, message: str, mend: str) -> Any:
        self.problems.append(Problem(self._file, node.line, message, mend))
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
                    example = kind.fields[0].encode_name
                    return self._fail(
                        node, f"In {name}, keys are wanted here.", f"Write them like “{example}: …”."
                    )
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
            return self._fail(
                node, f"{cause} in {name}, where one value is wanted.", "Put the whole text in quotes."
            )
        return self._scalar(node, kind, name)

    def _scalar(self, node: Node, kind: inspect.Type, name: str) -> Any:
        text = node.text
        match kind:
            case inspect.StrType():
                if (kind.min_length or kind.pattern) and not text:
                    return self._fail(node, f"Nothing is written for {name}.", "Fill it in.")
                if kind.pattern and not re.fullmatch(kind.pattern, text):
                    mend = "Use lower-case letters, digits and hyphens."
                    return self._fail(node, f"“{text}” will not do for {name}.", mend)
                return text
            case inspect.IntType():
                number = text.replace("−", "-").replace("–", "-")
                low, high = kind.ge or 0, kind.le or 0
                if re.fullmatch(r"[+-]?[0-9]{1,9}", number) and low <= int(number) <= high:
                    return int(number)
                return self._fail(
                    node, f"“{text}” will not do for {name}.", f"Write a whole number from {low} to {high}."
                )
            case inspect.BoolType():
                if text.casefold() in _TRUTH:
                    return _TRUTH[text.casefold()]
                return self._fail(node, f"“{text}” will not do for {name}.", "Write true or false.")
        assert isinstance(kind, inspect.LiteralType), kind
        if (word := text.casefold().replace(" ", "-")) in kind.values:
            return word
        return self._fail(node, f"“{text}” will not do for {name}.", suggest(text, map(str, kind.values)))

    def _mapping(self, node: Node, kind: inspect.DictType, name: str) -> Any:
        if node.shape != "mapping" and not node.empty:
            return self._fail(node, f"In {name}, keys are wanted here.", "Write it like “{key: value}”.")
        found = {}
        for key_node, value_node in self._once(node.pairs):
            key = self._value(key_node, kind.key_type, f"a key of {name}")
            value = self._value(value_node, kind.value_type, f"“{key_node.text}”")
            if key is not _BAD and value is not _BAD:
                found[key] = value
        return found

    def _once(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        first: dict[str, tuple[Node, Node]] = {}
        for key, value in pairs:
            if key.text in first:
                message = f"“{key.text}” is given twice, here and on line {first[key.text][0].line}."
                self._fail(key, message, "Keep one, or start a new item with “- ”.")
            first.setdefault(key.text, (key, value))
        return list(first.values())

    def _effect(self, node: Node, verbs: list[inspect.StructType]) -> Any:
        by_tag = {str(verb.tag): verb for verb in verbs}
        pairs = node.pairs if node.shape == "mapping" else [(node, Node(node.line, "text"))]
        if not pairs or node.shape == "list":
            return self._fail(node, "An effect is wanted here.", suggest("", by_tag))
        first, value = next((pair for pair in pairs if pair[0].text in by_tag), pairs[0])
        verb = by_tag.get(first.text)
        if verb is None:
            return self._fail(first, f"There is no effect “{first.text}”.", suggest(first.text, by_tag))
        rest = [pair for pair in pairs if pair[0] is not first]
        if not verb.fields:
            if not value.empty:
                return self._fail(value, f"“{verb.tag}” takes no value.", f"Write just “- {verb.tag}”.")
            return self._struct(node, verb, rest)
        return self._struct(node, verb, [(first, value), *rest], str(verb.tag))

    def _struct(
        self, node: Node, kind: inspect.StructType, pairs: list[tuple[Node, Node]], verb: str = ""
    ) -> Any:
        fields = {verb if verb and one is kind.fields[0] else one.encode_name: one for one in kind.fields}
        values, sound = {}, True
        for key, value in self._once(pairs):
            if key.text not in fields:
                mend = suggest(key.text, fields)
                if value.empty and " " in key.text:
                    mend = "If a comma cut this from the text before it, put that whole text in quotes."
                self._fail(key, f"There is no key “{key.text}” here.", mend)
                sound = False
                continue
            values[fields[key.text].name] = self._value(value, fields[key.text].type, f"“{key.text}”")
        for name, one in fields.items():
            if one.required and one.name not in values:
                if sound:
                    self._fail(node, f"“{name}” is missing.", f"Add a line “{name}: …”.")
                return _BAD
        if any(value is _BAD for value in values.values()):
            return _BAD
        made = kind.cls(**values)
        self._places[id(made)] = (self._file, node.line, made)
        return made
