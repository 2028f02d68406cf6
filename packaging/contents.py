"""What goes into the built program, and what stays out."""

import re
import sys
import tomllib
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parent.parent
FONTS = ["fontpkg_cinzel", "fontpkg_crimson_pro"]
# The part that needs the extra `read`. The program says how to get it, and never imports this.
READER = "dreadtable.packs.importing.reading.vision"

# Libraries import these only for features that Dreadtable does not use.
UNUSED_MODULES = [
    *("PySide6.QtConcurrent", "PySide6.QtMultimediaWidgets"),
    *("PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtTest"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL.ImageQt", "PIL.ImageTk", "PIL._imagingtk"),
    *("numpy", "scipy", "pygments", "markdown_it", "setuptools", "pkg_resources", "fontpkg"),
    READER,
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter"),
    *("asyncio", "multiprocessing", "unittest", "pydoc", "doctest", "pdb"),
]

# Each kind of Qt plugin that is wanted, and which of that kind. Screen readers need none.
_PLUGINS = {
    "platforms": "xcb|wayland|windows|cocoa|offscreen",
    "imageformats": "jpeg|webp|svg",
    "iconengines": "svg",
    "multimedia": "ffmpeg",
    "texttospeech": "speechd|sapi|winrt|darwin",
    "platforminputcontexts": "compose|ibus",
    "platformthemes": "gtk3|xdgdesktopportal",
    "wayland-decoration-client": "adwaita|bradient",
    "wayland-graphics-integration-client": "wayland-egl",
    "wayland-shell-integration": "xdg-shell",
}
# Only the plugins that are left out need these. Sound needs Network, and the FFmpeg plugin Qml and Quick.
_UNUSED_QT = re.compile(r"Qt6?(Pdf|VirtualKeyboard|EglFS|EglFs|WlShell)|opengl32sw")

# The system libraries to ship: those Python needs, whose names vary, and those a desktop often lacks.
# The rest (fonts, X11, GLib, C++, PulseAudio) must be the user's, to suit the drivers and settings there.
_CARRIED = re.compile(
    r"lib(python|ffi|bz2|lzma|expat|mpdec|sqlite3|uuid"
    r"|(xcb-(cursor|icccm|image|keysyms|render-util|util)|va|va-drm)\.)"
)


def modules() -> list[str]:
    """All of the package, since some of it is imported only by name."""
    files = (file.relative_to(ROOT / "desktop") for file in (ROOT / "desktop/dreadtable").rglob("*.py"))
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return sorted(name for name in names if not (name.endswith("__main__") or name.startswith(READER)))


def data() -> list[tuple[str, str]]:
    """The wheel's data files, each with the folder that it goes in."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    return [
        (str(file), str(place / file.parent.relative_to(ROOT / source)))
        for source, place in wheel["sources"].items()
        if "_bundled" in place
        for file in sorted((ROOT / source).rglob("[!.]*"))
        if file.is_file() and not any(file.is_relative_to(ROOT / folder) for folder in wheel["exclude"])
    ]


def is_from_system(source: str) -> bool:
    """Whether a library is one of this Linux's own, and not part of Python or of a wheel."""
    path = Path(source)
    is_python = {"site-packages", "lib-dynload"} & set(path.parts) or path.name.startswith("libpython")
    return sys.platform == "linux" and path.is_absolute() and ".so" in path.suffixes and not is_python


def is_wanted(name: str, source: str) -> bool:
    path = PurePath(name)
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        kind = path.parent.name
        return kind in _PLUGINS and bool(re.search(_PLUGINS[kind], path.name))
    if is_from_system(source):
        return bool(_CARRIED.match(path.name))
    return not (_UNUSED_QT.search(name) or (path.parts[0] == "PySide6" and "translations" in path.parts))
