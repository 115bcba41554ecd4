"""Failures that a user can act on. Each message names the cause and the next step."""


class ReplayError(Exception):
    """The base of every expected failure; the command prints it without a traceback."""


class StoreError(ReplayError):
    """The store can't be opened or read."""


class NotFoundError(ReplayError, LookupError):
    """The store has no such thread, or the thread no such step."""
