"""Gets what Linux lacks from its package manager.

packaging/run.py loads this file before anything is installed, so it imports only the standard library.
"""

import os
import shlex
import shutil
import subprocess
import sys

# Each manager's way to install, and what to add so that it does not ask again.
# --reinstall also brings back a file that was deleted from an installed package.
MANAGERS = {
    "apt-get": (["install"], ["-y", "--reinstall", "--no-install-recommends"]),
    "dnf": (["install"], ["-y"]),
    "pacman": (["-S"], ["--noconfirm"]),
    "zypper": (["install"], ["-y"]),
}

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
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libdrm.so.2": ("libdrm2", "libdrm"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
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


def install_libraries(libraries: list[str]) -> str | None:
    """Install the packages that hold these libraries, or return what to tell the user."""
    some = "a system library" if len(libraries) == 1 else "system libraries"
    reason = f"Dreadtable needs {some} that this computer lacks: {', '.join(libraries)}"
    manager = find_manager()
    packages = _packages(manager, libraries) if manager else []
    if not manager or not packages:
        return f"{reason}\nInstall what is missing with your package manager, then start again."
    return install(reason, manager, packages)


def install(reason: str, manager: str, packages: list[str]) -> str | None:
    """Install as root, or with the user's leave. Failing that, return the reason and the command."""
    verb, unattended = MANAGERS[manager]
    root = os.geteuid() == 0
    sudo = ["sudo"] if not root and shutil.which("sudo") else []
    command = shlex.join([*sudo, manager, *verb, *packages])
    advice = f"Run this{'' if root or sudo else ' as root'}, then start again:\n  {command}"
    if root:
        _say(f"{reason}\nInstalling: {command}\n")
    elif not (sudo and _at_terminal()):
        return f"{reason}\n{advice}"
    elif not _agrees(f"{reason}\nThis will mend it: {command}\nRun it now? [Y/n] "):
        return f"Nothing was installed. {advice}"
    if manager == "apt-get":
        # A new machine has no package lists. One dead source fails this, but need not fail the install.
        _run([*sudo, manager, "update", "-qq"])
    if _run([*sudo, manager, *verb, *unattended, *packages]):
        return None
    return f"{reason}\nThe installation failed. {advice}"


def _packages(manager: str, libraries: list[str]) -> list[str]:
    if manager in ("dnf", "zypper"):
        # RPM finds a package by a library that it provides, whatever the distribution calls it.
        return [f"{library}()(64bit)" for library in libraries]
    column = 0 if manager == "apt-get" else 1
    return sorted({PACKAGES[library][column] for library in libraries if library in PACKAGES})


def _say(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)


def _at_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _agrees(question: str) -> bool:
    _say(question)
    try:
        answer = sys.stdin.readline()
    except KeyboardInterrupt:
        answer = ""
    if not answer:
        _say("\n")
        return False
    return answer.strip().lower() in ("", "y", "yes")


def _run(command: list[str]) -> bool:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # The manager talks on standard error, since our own output may be piped. sudo asks on the terminal.
    return subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, stdout=2).returncode == 0
