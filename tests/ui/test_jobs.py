"""Results and progress come from another thread to the window's, and only while they are wanted."""

import threading
from concurrent.futures import ThreadPoolExecutor

import shiboken6
from PySide6.QtCore import QObject

from dreadtable.ui.platform.background_writer import BackgroundWriter
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.platform.threads import JobRunner
from support.window import settle, wait_until


def test_a_result_arrives_on_the_main_thread_unless_its_owner_has_been_deleted(qapp):
    kept, deleted, results = QObject(), QObject(), []
    with ThreadPoolExecutor(1) as thread:
        for owner in (deleted, kept):
            JobRunner(owner).run(
                thread,
                threading.current_thread,
                lambda future: results.append((future.result(), threading.current_thread())),
            )
    shiboken6.delete(deleted)
    settle()
    ((worked_on, arrived_on),) = results
    assert worked_on is not arrived_on is threading.main_thread()


def test_a_worker_shows_progress_and_drops_the_result_of_a_job_that_was_replaced(qapp):
    owner, go_on, seen = QObject(), threading.Event(), []
    worker = Worker(owner)
    worker.progressed.connect(lambda *progress: seen.append(progress))
    worker.start(lambda report: (report(1, 2), go_on.wait(20), "first")[-1], seen.append)
    wait_until(lambda: (1, 2) in seen)
    worker.start(lambda report: "second", seen.append)
    go_on.set()
    wait_until(lambda: not worker.busy)
    assert [one for one in seen if isinstance(one, str)] == ["second"]


def test_a_change_made_during_a_slow_write_is_written_after_it(qapp):
    begun, go_on, written = threading.Event(), threading.Event(), []

    class Writer(BackgroundWriter):
        text = "old"

        def job(self):
            return lambda text=self.text: (begun.set(), go_on.wait(20), text)[-1]

        def done(self, result):
            written.append(result)
            return True

    owner = QObject()
    writer = Writer(owner)
    writer.touch(0)
    wait_until(begun.is_set)
    writer.text = "new"
    writer.touch(0)
    settle()
    go_on.set()
    wait_until(lambda: len(written) == 2)
    writer.close()
    assert written == ["old", "new"]
