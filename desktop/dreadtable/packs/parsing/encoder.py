"""Cards as YAML that a person can read, and that is read back as it was given."""

import re
import sys
from collections.abc import Mapping

import yaml
from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields

from dreadtable.core.cards import Verb

_PROSE_WIDTH = 90
# At the start of an unquoted line, `pack check` would take this for a key or an item that is out of place.
_LIKE_YAML = re.compile(r"- [a-z-]+|[a-z-]+: [|>\[]")


def plain(value: object) -> object:
    """Structs as an author would write them: defaults are left out, and an effect's tag is its first key."""
    if isinstance(value, Struct):
        keys = {
            one.encode_name: plain(getattr(value, one.name))
            for one in fields(value)
            if not is_default(one, getattr(value, one.name))
        }
        if not isinstance(value, Verb):
            return keys
        tag = str(value.__struct_config__.tag)
        return {tag: keys.pop(value.__struct_encode_fields__[0]), **keys} if keys else tag
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def is_default(field: FieldInfo, value: object) -> bool:
    return bool(value == (field.default if field.default_factory is NODEFAULT else field.default_factory()))


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # A file's name may hold bytes that are not valid text.
        text = data.encode(errors="replace").decode()
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(value: object, *, one_line: bool = False, escaped: bool = False) -> str:
    """With `escaped`, the result is all ASCII."""
    return yaml.dump(
        plain(value),
        Dumper=_Dumper,
        allow_unicode=not escaped,
        sort_keys=False,
        width=sys.maxsize,
        default_flow_style=one_line,
    )


class _ProseDumper(_Dumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        node = super().represent_str(data)
        node.style = ">" if "\n" in data or len(data) > _PROSE_WIDTH else None
        if node.style and _LIKE_YAML.search(data):
            node.style = "'"
        if not data.replace("\n", "").isprintable():
            node.style = '"'
        return node


_ProseDumper.add_representer(str, _ProseDumper.represent_str)


def as_prose_yaml(value: object) -> str:
    """For long passages: each is a block of wrapped lines."""
    return yaml.dump(
        plain(value), Dumper=_ProseDumper, allow_unicode=True, sort_keys=False, width=_PROSE_WIDTH
    )
