import pytest


@pytest.fixture
def write_pack(tmp_path):
    """Writes a pack of one card file, and any other files by name."""

    def write(cards, game="doom-pilgrim", folder="pack", files=None):
        pack = tmp_path / folder
        for name, data in {
            "pack.yaml": f"game: {game}\nname: Trial\n",
            "cards.yaml": cards,
            **(files or {}),
        }.items():
            (pack / name).parent.mkdir(parents=True, exist_ok=True)
            (pack / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return pack

    return write
