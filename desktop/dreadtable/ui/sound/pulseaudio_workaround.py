"""WORKAROUND (Qt 6.12): once PulseAudio has stopped, opening a stream aborts the program.

Qt gives no sign of it, so this holds an idle connection of its own, which does.
"""

import sys
from collections.abc import Callable
from ctypes import CDLL, c_void_p

_READY, _NO_AUTOSPAWN = 4, 1


def watch_server() -> Callable[[], bool]:
    """Gives a test of whether the server has stopped since. Call it after importing QtMultimedia."""
    if sys.platform != "linux":
        return lambda: False
    pulse = CDLL("libpulse.so.0")
    for maker in (pulse.pa_mainloop_new, pulse.pa_mainloop_get_api, pulse.pa_context_new):
        maker.restype = c_void_p
    loop = c_void_p(pulse.pa_mainloop_new())
    context = c_void_p(pulse.pa_context_new(c_void_p(pulse.pa_mainloop_get_api(loop)), b"Dreadtable"))
    pulse.pa_context_connect(context, None, _NO_AUTOSPAWN, None)
    while 0 < pulse.pa_context_get_state(context) < _READY:
        pulse.pa_mainloop_iterate(loop, True, None)
    was_running = pulse.pa_context_get_state(context) == _READY

    def has_stopped() -> bool:
        while pulse.pa_mainloop_iterate(loop, False, None) > 0:
            pass
        return bool(was_running and pulse.pa_context_get_state(context) != _READY)

    return has_stopped
