"""Slow work off the screen's thread, with progress, that stops when its worker is cancelled."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from threading import Event, Thread
from typing import Any, TypeVar

from replay.errors import ReplayError

T = TypeVar("T")
Tell = Callable[[Any], None]


class Abandoned(BaseException):
    """Unwinds work that nobody waits for any more."""


async def in_background(work: Callable[[Tell], T], on_progress: Tell = lambda _: None) -> T:
    """Run `work(tell)`. Each `tell(x)` calls `on_progress(x)` here, or raises once cancelled.

    The thread is a daemon, unlike those of Textual's thread workers: quitting must not wait for
    a database that has stopped answering.
    """
    loop, abandoned = asyncio.get_running_loop(), Event()
    result: Future[T] = Future()

    def deliver(progress: Any) -> None:
        if not abandoned.is_set():
            on_progress(progress)

    def tell(progress: Any) -> None:
        if abandoned.is_set():
            raise Abandoned
        loop.call_soon_threadsafe(deliver, progress, context=context)

    def run() -> None:
        with suppress(Abandoned):
            try:
                result.set_result(work(tell))
            except Exception as error:
                result.set_exception(error)

    context = copy_context()
    result.set_running_or_notify_cancel()
    Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(result)
    finally:
        abandoned.set()


def explain(error: Exception) -> str:
    """What to tell the user. An unexpected error's own text may quote stored data unmasked."""
    if isinstance(error, ReplayError):
        return str(error)
    return f"Unexpected {type(error).__name__}. The same command with --format text shows where."
