#!/usr/bin/env python3
"""Run Dreadtable from a checkout, setting up .venv first if need be.

python3 packaging/run.py [ARGUMENTS]        start dreadtable
python3 packaging/run.py test [ARGUMENTS]   run pytest on every core, with no display
python3 packaging/run.py build [--quick]    build the self-contained program, in dist/
python3 packaging/run.py setup              install the tools for development, and run nothing
python3 packaging/run.py setup read         install the reader of print now, not when first wanted
"""

import sys

# Python 3.6 must parse this whole file to get as far as saying so: no `:=`, no `match`.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Dreadtable needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.\n"
        "Install a newer one (https://www.python.org/downloads/) and run this file with it."
    )

import contextlib
import hashlib
import importlib.util
import json
import os
import re
import runpy
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "desktop"
VENV = ROOT / ".venv"
STAMP = VENV / "dreadtable.json"
LOCK = VENV / "dreadtable.lock"
LOG = VENV / "install.log"
LIBRARIES_CHECKED = VENV / "libraries-checked"
INSTALLER = ROOT / "packaging/install_packages.py"
CONSTRAINTS = "packaging/constraints.txt"
TEST_EXTRAS = ["foley", "test", "woodcuts"]
WINDOWS = sys.platform == "win32"

# pip exits with 1 whatever went wrong, so the cause has to be read from its output.
NO_NETWORK = re.compile(
    "NewConnectionError|NameResolutionError|ConnectTimeoutError|ReadTimeoutError|ProxyError"
    "|Network is unreachable|Failed to (resolve|establish|connect)|Could not connect"
)
NO_SUCH_VERSION = re.compile("No matching distribution|ResolutionImpossible|requires a different Python")


class SetupError(Exception):
    """Set-up cannot go on. The message is for the user."""


def say(text: str) -> None:
    # Standard output belongs to the program, which may be asked for JSON.
    print(text, file=sys.stderr, flush=True)


def program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if WINDOWS else VENV / "bin" / name


def home() -> list[str]:
    """What an environment is tied to. If any of it changes, the environment is made afresh."""
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    # The base prefix is the same whether or not some environment is activated.
    return [str(ROOT), os.path.realpath(sys.base_prefix), version]


def requirements() -> str:
    """A digest of what is to be installed. If it changes, pip runs again."""
    files = [(ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS)]
    return hashlib.sha256(b"\0".join(files)).hexdigest()


def read_stamp() -> dict[str, Any]:
    """What the last set-up left behind. Empty while one is under way, and after one was cut short."""
    try:
        stamp = json.loads(STAMP.read_bytes())
    except (OSError, ValueError):
        return {}
    return stamp if isinstance(stamp, dict) else {}


def write_stamp(stamp: dict[str, Any]) -> None:
    STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def is_ready(extras: list[str]) -> bool:
    stamp = read_stamp()
    return (
        stamp.get("home") == home()
        and stamp.get("requirements") == requirements()
        and set(extras) <= set(stamp.get("extras", []))
        and program("python").exists()
        and program("dreadtable").exists()
    )


def is_reusable() -> bool:
    """Whether pip can build on what is in .venv. One that somebody made by hand is kept if it works."""
    if STAMP.exists() and read_stamp().get("home") != home():
        return False
    check = "import pip, sys; sys.exit(sys.version_info < (3, 11))"
    try:
        return subprocess.run([program("python"), "-I", "-c", check], capture_output=True).returncode == 0
    except OSError:
        return False


@contextlib.contextmanager
def sole_installer() -> Iterator[None]:
    """Make a second start wait for the first. The system drops the lock if its holder dies."""
    VENV.mkdir(exist_ok=True)
    with LOCK.open("w") as lock:
        if sys.platform == "win32":
            import msvcrt

            try:
                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
            except OSError:
                raise SetupError("Dreadtable is being set up in another window. Let that finish.") from None
        else:
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say("Waiting for another start of Dreadtable to finish setting up.")
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def require_venv_module() -> None:
    """Debian and Ubuntu ship venv in a separate package."""
    if importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip"):
        return
    reason = "This Python lacks venv or ensurepip, which Dreadtable needs to make its environment."
    if not shutil.which("apt-get"):
        raise SetupError(f"{reason}\nInstall them, or a complete Python, and start again.")
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    failure = runpy.run_path(str(INSTALLER))["install"](reason, [package])
    if failure:
        raise SetupError(failure)


def make_environment() -> None:
    require_venv_module()
    if WINDOWS and Path(sys.prefix).resolve() == VENV.resolve():
        raise SetupError(f"{VENV} has to be made afresh. Deactivate it and start again.")
    # Resolved first, since this interpreter may be a link inside the folder about to be emptied.
    python = os.path.realpath(sys.executable)
    write_stamp({})
    for entry in set(VENV.iterdir()) - {STAMP, LOCK}:
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    made = subprocess.run([python, "-I", "-m", "venv", VENV], capture_output=True, errors="replace")
    if made.returncode:
        raise SetupError(f"Python could not make an environment in {VENV}:\n{made.stdout}{made.stderr}")
    write_stamp({"home": home()})


def pip_install(arguments: list[str]) -> str | None:
    """Run pip, showing only its progress. Return all that it said if it failed."""
    command = [str(program("python")), "-I", "-u", "-m", "pip", "install", "--no-input", "--no-user"]
    said = []
    with subprocess.Popen(
        # With its usual five retries, pip can take a minute to find that there is no network.
        [*command, "--disable-pip-version-check", "--retries=3", *arguments],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            said.append(line)
            if line.startswith("Collecting "):
                say(f"  Fetching {re.split(r'[ <>=!~]', line.strip())[1]}")
            elif line.startswith("Installing collected"):
                say("  Installing")
    output = "".join(said)
    LOG.write_text(output, encoding="utf-8")
    make_path_file_relative()
    return output if pip.returncode else None


def make_path_file_relative() -> None:
    """pip names the checkout in UTF-8, which Python 3.11 may misread, or even fail to start on."""
    for file in installed():
        if file.name.endswith("dreadtable.pth"):
            file.write_text(os.path.relpath(SOURCE, file.parent) + "\n", encoding="ascii")


def install_project(extras: list[str]) -> None:
    project = ["--editable", f".[{','.join(extras)}]" if extras else "."]
    failure = pip_install(["--only-binary=:all:", "--constraint", CONSTRAINTS, *project])
    if failure and NO_SUCH_VERSION.search(failure) and not NO_NETWORK.search(failure):
        # The pins have no wheels for a much newer Python or a much older system.
        say("The pinned versions are not available for this machine. Trying others.")
        failure = pip_install(["--prefer-binary", *project])
    if failure is None:
        return
    if NO_NETWORK.search(failure):
        raise SetupError(
            "Dreadtable could not reach the package index to download what it needs.\n"
            f"Check the network or proxy and start again. All that pip said is in {LOG}"
        )
    ending = "".join(f"  {line}\n" for line in failure.strip().splitlines()[-12:])
    raise SetupError(f"pip could not install what Dreadtable needs:\n{ending}All that it said is in {LOG}")


def installed() -> set[Path]:
    return {*VENV.glob("lib/*/site-packages/*"), *VENV.glob("Lib/site-packages/*")}


def prepare(extras: list[str]) -> None:
    if is_ready(extras):
        return
    with sole_installer():
        if is_ready(extras):
            return
        what = "the reader of print (about 375 MB)" if extras == ["read"] else "Dreadtable"
        say(f"Setting up {what} in {VENV}. This needs the network once, and a minute or two.")
        if not is_reusable():
            make_environment()
        stamp, before = read_stamp() or {"home": home()}, installed()
        # Keep earlier extras, so that switching between the tests and a build does not run pip again.
        if stamp.get("requirements") == requirements():
            extras = sorted({*extras, *stamp.get("extras", [])})
        # An interrupted pip can leave half a package, which it later treats as installed.
        write_stamp({})
        try:
            install_project(extras)
        except (SetupError, KeyboardInterrupt):
            # If pip changed nothing, as with no network, the environment still works.
            if installed() == before:
                write_stamp(stamp)
            raise
        write_stamp({"home": home(), "requirements": requirements(), "extras": extras})


def environment_with(**more: str) -> dict[str, str]:
    """Names the source too, since Python ignores a .pth file that a synced folder has hidden."""
    paths = filter(None, [str(SOURCE), os.environ.get("PYTHONPATH")])
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths), **more}


def install_libraries(environment: dict[str, str]) -> int:
    """Get the system libraries that Qt lacks. The program itself would only print the command."""
    if sys.platform != "linux":
        return 0
    return subprocess.call([program("python"), "-P", INSTALLER], env=environment)


def pytest_arguments(arguments: list[str]) -> list[str]:
    """Unless the caller names some tests, run them all, on every core."""
    paths = [Path(argument.partition("::")[0]) for argument in arguments if argument]
    # pathlib raises on a name as long as a -k expression can be.
    if any(os.path.exists(path) and path.resolve().is_relative_to(ROOT) for path in paths):  # noqa: PTH110
        return arguments
    # The caller's own -n comes later, and so wins.
    return [str(ROOT / "tests"), "--numprocesses=auto", *arguments]


def hand_over(command: list[str], environment: dict[str, str]) -> int:
    """Become the command, so that signals reach it. Windows can only wait for it."""
    if not WINDOWS:
        os.execve(command[0], command, environment)
    return subprocess.call(command, env=environment)


def run_tests(arguments: list[str]) -> int:
    prepare(TEST_EXTRAS)
    environment = environment_with(QT_QPA_PLATFORM="offscreen")
    environment.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(ROOT / ".hypothesis"))
    # -P keeps files in the caller's folder from shadowing modules.
    python = [str(program("python")), "-P", "-m"]
    status = install_libraries(environment)
    status = status or subprocess.call([*python, "dreadtable.ui.preflight"], env=environment)
    return status or hand_over([*python, "pytest", *pytest_arguments(arguments)], environment)


def run_build(arguments: list[str]) -> int:
    prepare(["build"])
    command = [str(program("python")), str(ROOT / "packaging/build.py"), *arguments]
    return hand_over(command, environment_with())


def run_program(arguments: list[str]) -> int:
    prepare([])
    opens_window = not arguments or (len(arguments) == 1 and os.path.isfile(arguments[0]))  # noqa: PTH113
    # Checked once for each kind of display and set of requirements, to keep later starts quick.
    names = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    needs = json.dumps([requirements(), *map(os.environ.get, names)])
    if opens_window and not (LIBRARIES_CHECKED.exists() and LIBRARIES_CHECKED.read_text() == needs):
        status = install_libraries(environment_with())
        if status:
            return status
        with contextlib.suppress(OSError):
            LIBRARIES_CHECKED.write_text(needs)
    # The program calls this file back when the reader is first wanted.
    environment = environment_with(DREADTABLE_LAUNCHER=str(ROOT / "packaging/run.py"))
    # On Windows, pip could not then replace a dreadtable.exe that was running.
    start = [str(program("python")), "-P", "-m", "dreadtable"] if WINDOWS else [str(program("dreadtable"))]
    return hand_over([*start, *arguments], environment)


def main(arguments: list[str]) -> int:
    try:
        if arguments[:1] == ["test"]:
            return run_tests(arguments[1:])
        if arguments[:1] == ["build"]:
            return run_build(arguments[1:])
        if arguments == ["setup"]:
            prepare(["build", "dev", *TEST_EXTRAS])
            return 0
        if arguments == ["setup", "read"]:
            prepare(["read"])
            return 0
        return run_program(arguments)
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"Dreadtable could not be set up: {error}")
        say(f"It needs a whole checkout, and to write and run programs in {VENV}")
    except KeyboardInterrupt:
        say("\nStopped. The next start will finish any setting up that is left.")
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
