"""The real start-up, with a way in."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from dreadtable.ui.app import application


def start_as_the_program_does(then):
    """Calls `then` from the event loop, once the window is up. Returns when the program would end."""
    loop = QApplication.exec

    def hooked(*_):
        QTimer.singleShot(0, then)
        return loop()

    QApplication.exec = hooked
    return application.run(None)
