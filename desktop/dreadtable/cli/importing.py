"""`dreadtable pack import`."""

from dreadtable.cli.common import Commands


def add_to(commands: Commands) -> None:
    pass
