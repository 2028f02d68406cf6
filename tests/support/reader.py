"""A screen reader on the real accessibility bus. Debian's own Python runs it, since that has pyatspi.

It prints each event as a line of JSON. Given a name and an action, it does that and prints the tree.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def say(*words):
    print(json.dumps(words), flush=True)


def walk(node):
    yield node
    for child in filter(None, node):
        if child.getState().contains(pyatspi.STATE_SHOWING):
            yield from walk(child)


def everything():
    for program in pyatspi.Registry.getDesktop(0):
        yield from list(walk(program))[1:]


def described(node):
    box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    return {
        "name": node.name,
        "role": node.getRoleName(),
        "focused": node.getState().contains(pyatspi.STATE_FOCUSED),
        "rect": [box.x, box.y, box.width, box.height],
    }


def asked(*_):
    name, verb = json.loads(sys.stdin.readline())
    if verb == "listen":
        # Qt can miss a listener that comes while it is joining the bus. Another makes it list them all again.
        pyatspi.Registry.registerEventListener(lambda _: None, "window:activate")
    elif verb:
        actions = next(node for node in everything() if node.name == name).queryAction()
        actions.doAction([actions.getName(at) for at in range(actions.nActions)].index(verb))
    say("tree", [described(node) for node in everything()])
    return True


def heard(event):
    if event.type.startswith("object:announcement"):
        say("said", event.any_data)
    elif event.detail1:
        say("focus", event.source.name)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(heard, "object:announcement", "object:state-changed:focused")
    # Qt sends only what is listened for, and these keep the names that pyatspi holds true.
    pyatspi.Registry.registerEventListener(lambda _: None, "object:property-change", "object:state-changed")
    GLib.io_add_watch(sys.stdin, GLib.IO_IN, asked)
    say("ready", True)
    pyatspi.Registry.start(gil=False)
