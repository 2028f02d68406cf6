"""Checks that Qt can open a window, before Qt tries.

When it cannot, Qt aborts and blames libxcb-cursor0, whatever is wrong. The checks here cost next to
nothing, because they load only the libraries that Qt is about to load anyway.
"""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path

NO_DISPLAY = (
    "There is no display to open Dreadtable's window on: {}.\n"
    "Start it from a desktop, or connect with ssh -X. The commands in dreadtable --help need no display."
)
_WELL_KNOWN = ("xcb", "wayland", "offscreen", "minimal")


def problem() -> str | None:
    """Why no window can open, or None. Missing libraries are installed on the way, if that is allowed."""
    plugins = _plugins()
    if plugins is None:
        return "Dreadtable's window needs PySide6-Essentials, which is not installed."
    platforms = _platforms()
    if sys.platform != "linux":
        unknown = [_unknown(platform, plugins) for platform in platforms]
        return unknown[0] if unknown and all(unknown) else None
    if not platforms:
        return NO_DISPLAY.format("neither DISPLAY nor WAYLAND_DISPLAY is set")
    # Qt takes the first platform that works, so install nothing while any of them does.
    if any(_obstacle(platform, plugins, mend=False) is None for platform in platforms):
        return None
    obstacles = []
    for platform in platforms:
        obstacle = _obstacle(platform, plugins, mend=True)
        if obstacle is None:
            return None
        obstacles.append(obstacle)
    return "\n".join(dict.fromkeys(obstacles))


def unloadable(name: str) -> str | None:
    """Why a platform's plugin cannot be loaded, even after installing what is allowed. Needs no display."""
    plugin = (_plugins() or {}).get(name)
    return _load(plugin, mend=True) if plugin else f"PySide6 has no {name} plugin here."


def _platforms() -> list[str]:
    """The platforms that Qt will try, in its order, each with its options."""
    chosen = [platform for platform in os.environ.get("QT_QPA_PLATFORM", "").split(";") if platform]
    if chosen or sys.platform != "linux":
        return chosen
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return [name for name, there in (("wayland", wayland), ("xcb", os.environ.get("DISPLAY"))) if there]


def _name(platform: str) -> str:
    name = platform.partition(":")[0].lower()
    return "wayland" if name in ("wayland-egl", "wayland-generic") else name


def _plugins() -> dict[str, Path] | None:
    """The platform plugins in PySide6's wheel. A distribution's own PySide6 has none here."""
    spec = importlib.util.find_spec("PySide6")
    if spec is None or spec.origin is None:
        return None
    pyside = Path(spec.origin).parent
    folder = pyside / ("plugins" if sys.platform == "win32" else "Qt/plugins") / "platforms"
    files = sorted(folder.iterdir()) if folder.is_dir() else []
    return {_name(file.stem.removeprefix("lib").removeprefix("q")): file for file in files}


def _unknown(platform: str, plugins: dict[str, Path]) -> str | None:
    elsewhere = os.environ.get("QT_QPA_PLATFORM_PLUGIN_PATH") or os.environ.get("QT_PLUGIN_PATH")
    if _name(platform) in plugins or not plugins:
        return None
    # The built program has no Python to make a trial with, and uses only its own plugins.
    if elsewhere and not getattr(sys, "frozen", False) and _trial(platform) is None:
        return None
    return (
        f"QT_QPA_PLATFORM asks for {platform!r}, but Qt has no such platform plugin.\n"
        f"Unset it, or choose from: {', '.join(plugins)}."
    )


def _obstacle(platform: str, plugins: dict[str, Path], *, mend: bool) -> str | None:
    name = _name(platform)
    if name == "xcb" and not os.environ.get("DISPLAY"):
        return NO_DISPLAY.format("QT_QPA_PLATFORM asks for X11, but DISPLAY is not set")
    if plugins and name not in plugins:
        return _unknown(platform, plugins)
    if plugins and (error := _load(plugins[name], mend=mend)):
        return error
    if name == "xcb" and not _x11_answers():
        return NO_DISPLAY.format(f"DISPLAY is {os.environ['DISPLAY']!r}, which cannot be reached")
    if name == "wayland" and not _wayland_answers():
        display = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
        return NO_DISPLAY.format(f"the Wayland display {display!r} cannot be reached")
    return None if name in _WELL_KNOWN else _trial(platform)


def _load(plugin: Path, *, mend: bool) -> str | None:
    """Load the plugin and all that it needs, or say why not."""
    error = _loader_error(plugin)
    mended = set()
    # One library can hide another that it needs, so go on for as long as the error changes.
    while mend and error:
        if error in mended:
            return f"Qt still cannot be loaded after the installation: {error}"
        mended.add(error)
        from dreadtable.ui.platform import qt_diagnosis

        if trouble := qt_diagnosis.mend(plugin, error):
            return trouble
        error = _loader_error(plugin)
    return error


def _loader_error(plugin: Path) -> str | None:
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        # PyInstaller wraps the loader's words in a guess of its own.
        return str(error.__cause__ or error)
    return None


def _trial(platform: str) -> str | None:
    from dreadtable.ui.platform import qt_diagnosis

    return qt_diagnosis.trial(platform)


def _x11_answers() -> bool:
    """Connect as Qt will, authorisation and all."""
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return False
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server that loses its only client resets, and may turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _wayland_answers() -> bool:
    # An inherited socket can be connected to only once, and that is for Qt to do.
    if os.environ.get("WAYLAND_SOCKET"):
        return True
    try:
        wayland = ctypes.CDLL("libwayland-client.so.0")
    except OSError:
        return False
    wayland.wl_display_connect.restype = ctypes.c_void_p
    display = wayland.wl_display_connect(None)
    if display:
        wayland.wl_display_disconnect(ctypes.c_void_p(display))
    return bool(display)
