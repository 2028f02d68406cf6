"""Random clicks, drags and keys in the real window, with an X server and a sound server of its own."""

import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from shutil import which

from soak.ears import listen_until_done
from soak.running import print_figures
from support import recording
from support.processes import PYTHONPATH, running

TOOLS = ("Xvfb", "openbox", "xdotool")
# In a shorter run it may not have got as far as a table.
HEARD_WITHIN_SECONDS = 600
PLAYING = "from soak.monkey_run import main; main()"
GDB = """\
set print thread-events off
run
if $_isvoid($_exitcode)
  backtrace 60
  quit 1
end
quit $_exitcode
"""
# Freed memory is overwritten, so that a later use of it crashes at once.
POISON = {
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0:glibc.malloc.perturb=165",
    "PYTHONMALLOC": "debug",
}


def main(arguments=None):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3600, help="how long (default: %(default)s)")
    parser.add_argument("--count", type=int, default=0, help="stop after this many inputs, if that is sooner")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--stay", type=int, default=250, help="inputs before it is led somewhere else (default: %(default)s)"
    )
    parser.add_argument("--size", default="1280x720", help="of the screen (default: %(default)s)")
    parser.add_argument(
        "--gdb", action="store_true", help="poison freed memory, and give a crash's C++ stack"
    )
    parser.add_argument("--silent", action="store_true", help="with no sound, and so no need of PulseAudio")
    options = parser.parse_args(arguments)
    needed = (*TOOLS, *["gdb"] * options.gdb, *recording.TOOLS * (not options.silent))
    if missing := [tool for tool in needed if not which(tool)]:
        parser.error(f"needs {', '.join(missing)}")
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="monkey-"))
        server = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{options.size}x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]
        xvfb = stack.enter_context(running(server, stdout=subprocess.PIPE))
        # Nothing of the user's session is passed on, and with this PATH no program can be found.
        env = dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR", "PATH"), scratch) | {
            "DREADTABLE_HOME": f"{scratch}/home",
            "DISPLAY": ":" + xvfb.stdout.readline().decode().strip(),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DREADTABLE_NO_SOUND": "1",
            "LANG": "C.UTF-8",
            "QT_QPA_PLATFORM": "xcb",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONHASHSEED": "0",
            "PYTHONPATH": PYTHONPATH,
        }
        env |= {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}
        if not options.silent:
            sound = stack.enter_context(recording.sound_server(("Speakers", "Television")))
            heard = stack.enter_context(recording.recording(sound, latency_ms=200))
            env |= sound
        manager = stack.enter_context(running([which("openbox")], env=env, stdout=subprocess.DEVNULL))
        while subprocess.run([which("xdotool"), "get_num_desktops"], env=env, capture_output=True).returncode:
            assert manager.poll() is None, "the window manager did not start"
        numbers = map(str, (options.seed, options.seconds, options.count, options.stay))
        command = [sys.executable, "-c", PLAYING, *numbers]
        if options.gdb:
            Path(scratch, "commands.gdb").write_text(GDB)
            options_of_gdb = ("-batch", "-iex", "set auto-load off", "-x", "commands.gdb")
            command = [which("gdb"), *options_of_gdb, "--args", *command]
            env |= POISON
        playing = stack.enter_context(subprocess.Popen(command, env=env, cwd=scratch))
        stack.callback(playing.kill)
        unheard = False
        if not options.silent:
            print_figures(figures := listen_until_done(playing, heard, sound))
            is_long = options.seconds >= HEARD_WITHIN_SECONDS and not options.count
            unheard = is_long and not figures["seconds of sound heard"]
        code = playing.wait() or int(unheard)
    if code:
        again = f"--seed {options.seed} --seconds {options.seconds:g} --size {options.size}"
        again += f" --stay {options.stay}"
        again += f" --count {options.count}" * bool(options.count) + " --gdb" * options.gdb
        again += " --silent" * options.silent
        print(f"FAULT (exit status {code}): python -m soak.monkey {again}")
    return int(bool(code))


if __name__ == "__main__":
    raise SystemExit(main())
