"""Loading PySide6 without slowing every import after it."""

import builtins


def load_pyside() -> None:
    """WORKAROUND (PySide6 6.12): it hooks `import` and reads the source of every later module.

    That serves `__feature__`, which is not used here, and adds about 8% to each start.
    """
    plain = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain
