"""Surveying a source, and reading the numbers back from what was found."""

from contextlib import closing

from dreadtable.packs.importing import survey
from dreadtable.packs.importing.plan import Options
from dreadtable.packs.importing.scans.sources import Sources
from support.stand_ins import read

PILGRIM, EVIL = "doom-pilgrim", "drawn-to-evil"


def plain(source, game=PILGRIM, **options):
    """The plan of a source that leaves no doubt."""
    plan = survey(source, Options(game, **options))
    assert not plan.doubts
    return plan


def doubt(source, game=PILGRIM, **options):
    (only,) = survey(source, Options(game, **options)).doubts
    return only


def seen(plan):
    with closing(Sources()) as sources:
        fronts = [read(sources.image(pair.front, 90)) for pair in plan.pairs]
        backs = [pair.back and read(sources.image(pair.back, 90)) for pair in plan.pairs]
    return list(zip(fronts, backs, strict=True))


def faces(count, back=None):
    return [(str(number), back) for number in range(1, count + 1)]
