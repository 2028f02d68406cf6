"""Names the Linux packages that hold missing libraries, and the command that installs them.

The program only prints that command. packaging/install_packages.py, which can run it, imports this
module before any dependency is installed, so it uses only the standard library.
"""

import os
import shlex
import shutil

# Each package manager, and its word for installing.
MANAGERS = {"apt-get": "install", "dnf": "install", "pacman": "-S", "zypper": "install"}

# Library: its package for apt, and for pacman.
PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libGLX.so.0": ("libglx0", "libglvnd"),
    "libGLdispatch.so.0": ("libglvnd0", "libglvnd"),
    "libOpenGL.so.0": ("libopengl0", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libXau.so.6": ("libxau6", "libxau"),
    "libXdmcp.so.6": ("libxdmcp6", "libxdmcp"),
    "libXext.so.6": ("libxext6", "libxext"),
    "libXrandr.so.2": ("libxrandr2", "libxrandr"),
    "libbrotlicommon.so.1": ("libbrotli1", "brotli"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libbz2.so.1": ("libbz2-1.0", "bzip2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libdrm.so.2": ("libdrm2", "libdrm"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libpulse.so.0": ("libpulse0", "libpulse"),
    "libspeechd.so.2": ("libspeechd2", "libspeechd"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
    "libva-drm.so.2": ("libva-drm2", "libva"),
    "libva.so.2": ("libva2", "libva"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libwayland-egl.so.1": ("libwayland-egl1", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}


def find_manager() -> str | None:
    return next((name for name in MANAGERS if shutil.which(name)), None)


def packages_for(libraries: list[str]) -> list[str]:
    """The packages that hold these libraries on this system, as far as they are known."""
    manager = find_manager()
    if manager is None:
        return []
    if manager in ("dnf", "zypper"):
        # RPM finds a package by a library that it provides, whatever the distribution calls it.
        return [f"{library}()(64bit)" for library in libraries]
    column = 0 if manager == "apt-get" else 1
    return sorted({PACKAGES[library][column] for library in libraries if library in PACKAGES})


def install_command(manager: str, packages: list[str]) -> list[str]:
    sudo = ["sudo"] if os.geteuid() != 0 and shutil.which("sudo") else []
    return [*sudo, manager, MANAGERS[manager], *packages]


def describe_missing(libraries: list[str], needer: str = "Dreadtable") -> str:
    some = "a system library" if len(libraries) == 1 else "system libraries"
    return f"{needer} needs {some} that this computer lacks: {', '.join(libraries)}"


def describe_silence(libraries: list[str]) -> str:
    needer = "Reading aloud" if libraries == ["libspeechd.so.2"] else "Sound"
    return f"{describe_missing(libraries, needer)}\nThe games can be played without it."


def advice(packages: list[str]) -> str:
    """Tell the user how to install these packages."""
    manager = find_manager()
    if not manager or not packages:
        return "Install what is missing with your package manager, then start again."
    command = install_command(manager, packages)
    as_root = "" if os.geteuid() == 0 or command[0] == "sudo" else " as root"
    return f"Run this{as_root}, then start again:\n  {shlex.join(command)}"
