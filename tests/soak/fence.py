"""Keeps a process from writing outside one folder, starting programs and using a network."""

import os
import sys
from pathlib import Path

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = {"os.remove": 1, "os.rmdir": 1, "os.mkdir": 1, "os.chmod": 1, "shutil.rmtree": 1, "os.rename": 2}
_NEVER = ("os.system", "os.exec", "os.posix_spawn", "os.startfile", "subprocess.Popen", "webbrowser.open")
_NETWORK = ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto")


class Trespass(RuntimeError):
    pass


def fence_in(folder, report):
    """For good: an audit hook cannot be taken away. It sees Python's calls, and not Qt's own."""
    folder = os.path.realpath(folder)

    def outside(path):
        if isinstance(path, int) or path == os.devnull:
            return False
        return not Path(os.path.realpath(os.fsdecode(path))).is_relative_to(folder)

    def watch(event, arguments):
        if event == "open":
            wrong = arguments[2] & _WRITING and outside(arguments[0])
        else:
            wrong = event in _NEVER + _NETWORK or any(map(outside, arguments[: _CHANGES.get(event, 0)]))
        if wrong:
            # Reported as well as raised, since the program might catch it.
            report(error := Trespass(f"{event} {arguments!r:.200}"))
            raise error

    sys.addaudithook(watch)
