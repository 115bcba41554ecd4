"""Running one function in a copy of this process, which starts sooner than any pool."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

T = TypeVar("T")


def can_fork() -> bool:
    """Forking is unsafe beside threads, and on macOS."""
    return sys.platform == "linux" and threading.active_count() == 1


@contextmanager
def forked(work: Callable[[], T]) -> Iterator[Callable[[], T | None]]:
    """Start `work`, and give a function that waits for its result: None if it failed."""
    import pickle
    import signal

    read_end, write_end = os.pipe()
    with open(read_end, "rb") as received:
        with open(write_end, "wb") as sent:
            if not (child := os.fork()):
                try:
                    sent.write(pickle.dumps(work()))
                    sent.close()
                finally:
                    os._exit(0)

        def result() -> T | None:
            try:
                return cast(T, pickle.load(received))
            except (EOFError, pickle.UnpicklingError):
                return None

        try:
            yield result
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
