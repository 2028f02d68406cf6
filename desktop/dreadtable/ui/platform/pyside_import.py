"""Loading PySide6 without slowing every import after it."""

import builtins


def load_pyside() -> None:
    """For `__feature__`, which is not used here, it hooks `import` and reads each later module's source."""
    plain = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain
