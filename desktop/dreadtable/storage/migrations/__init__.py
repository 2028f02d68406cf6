"""Bringing a save of any released version up to the present one, in memory. No file is touched here."""

from collections.abc import Callable

from dreadtable.storage.migrations import version_1

# For each older version, what turns its JSON into that of the next. Each raises ValueError or DecodeError.
MIGRATIONS: dict[int, Callable[[bytes], bytes]] = {1: version_1.migrate}


def migrated(data: bytes, version: int) -> bytes:
    while version in MIGRATIONS:
        data, version = MIGRATIONS[version](data), version + 1
    return data
