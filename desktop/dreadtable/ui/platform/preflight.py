"""Checks that Qt can open a window, before Qt tries.

When it cannot, Qt aborts and blames libxcb-cursor0, whatever the real cause. These checks are quick,
because they load only the libraries that Qt is about to load anyway. They change nothing on the system.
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
# Between them, these load every library that sound and reading aloud need.
_SOUND_PLUGINS = ("multimedia/libffmpegmediaplugin.so", "texttospeech/libqtexttospeech_speechd.so")


def problem() -> str | None:
    """Why no window can open, or None."""
    plugins = _plugins()
    if plugins is None:
        return "Dreadtable's window needs PySide6-Essentials, which is not installed."
    platforms = _platforms()
    if sys.platform != "linux":
        unknown = [_unknown(platform, plugins) for platform in platforms]
        return unknown[0] if unknown and all(unknown) else None
    if not platforms:
        return NO_DISPLAY.format("neither DISPLAY nor WAYLAND_DISPLAY is set")
    obstacles = []
    # Qt takes the first platform that works.
    for platform in platforms:
        obstacle = _obstacle(platform, plugins)
        if obstacle is None:
            return None
        obstacles.append(obstacle)
    return "\n".join(dict.fromkeys(obstacles))


def unloadable(platform: str) -> str | None:
    """Why a platform's plugin cannot be loaded, or None. Needs no display."""
    plugin = (_plugins() or {}).get(platform)
    return _load(plugin) if plugin else f"PySide6 has no {platform} plugin here."


def missing_libraries(platform: str) -> list[str]:
    """The system libraries whose installation would let a platform's plugin load."""
    plugin = (_plugins() or {}).get(platform)
    if plugin is None or not (error := _loader_error(plugin)):
        return []
    return _missing_for(plugin, error)


def missing_for_sound() -> list[str]:
    """The system libraries that sound and reading aloud lack. The window opens without them."""
    folder = _plugin_folder()
    if sys.platform != "linux" or folder is None:
        return []
    plugins = filter(Path.exists, (folder / name for name in _SOUND_PLUGINS))
    # They are not loaded, since FFmpeg would then complain of the libraries for video.
    return sorted({library for plugin in plugins for library in _missing_for(plugin, "")})


def _missing_for(plugin: Path, error: str) -> list[str]:
    from dreadtable.ui.platform import qt_diagnosis

    missing = qt_diagnosis.missing_libraries(plugin, error)
    return [] if any(map(qt_diagnosis.is_part_of_qt, missing)) else missing


def libraries_needed() -> list[str]:
    """The system libraries to install so that a window can open. Empty if one can, or if none would help."""
    if sys.platform != "linux" or problem() is None:
        return []
    names = [name for name in map(_name, _platforms()) if name != "xcb" or os.environ.get("DISPLAY")]
    return next(filter(None, map(missing_libraries, names)), [])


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


def _plugin_folder() -> Path | None:
    spec = importlib.util.find_spec("PySide6")
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).parent / ("plugins" if sys.platform == "win32" else "Qt/plugins")


def _plugins() -> dict[str, Path] | None:
    """The platform plugins in PySide6's wheel. A distribution's own PySide6 has none here."""
    if (plugins := _plugin_folder()) is None:
        return None
    folder = plugins / "platforms"
    files = sorted(folder.iterdir()) if folder.is_dir() else []
    return {_name(file.stem.removeprefix("lib").removeprefix("q")): file for file in files}


def _unknown(platform: str, plugins: dict[str, Path]) -> str | None:
    elsewhere = os.environ.get("QT_QPA_PLATFORM_PLUGIN_PATH") or os.environ.get("QT_PLUGIN_PATH")
    if _name(platform) in plugins or not plugins:
        return None
    # The built program has no Python to start Qt in, and uses only its own plugins.
    if elsewhere and not getattr(sys, "frozen", False) and _trial(platform) is None:
        return None
    return (
        f"QT_QPA_PLATFORM asks for {platform!r}, but Qt has no such platform plugin.\n"
        f"Unset it, or choose from: {', '.join(plugins)}."
    )


def _obstacle(platform: str, plugins: dict[str, Path]) -> str | None:
    name = _name(platform)
    if name == "xcb" and not os.environ.get("DISPLAY"):
        return NO_DISPLAY.format("QT_QPA_PLATFORM asks for X11, but DISPLAY is not set")
    if plugins and name not in plugins:
        return _unknown(platform, plugins)
    if plugins and (error := _load(plugins[name])):
        return error
    if name == "xcb" and not _x11_answers():
        return NO_DISPLAY.format(f"DISPLAY is {os.environ['DISPLAY']!r}, which cannot be reached")
    if name == "wayland" and not _wayland_answers():
        display = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
        return NO_DISPLAY.format(f"the Wayland display {display!r} cannot be reached")
    return None if name in _WELL_KNOWN else _trial(platform)


def _load(plugin: Path) -> str | None:
    """Load the plugin and all that it needs, or say why not."""
    if not (error := _loader_error(plugin)):
        return None
    from dreadtable.ui.platform import qt_diagnosis

    return qt_diagnosis.explain(plugin, error)


def _loader_error(plugin: Path) -> str | None:
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        # PyInstaller replaces the loader's error with its own, and keeps the original as the cause.
        return str(error.__cause__ or error)
    return None


def _trial(platform: str) -> str | None:
    from dreadtable.ui.platform import qt_diagnosis

    return qt_diagnosis.trial(platform)


def _x11_answers() -> bool:
    """Whether the X server accepts a connection, made the way Qt makes it."""
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return False
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and refuses connections while it does.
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
