"""Reading a long SQLite thread on two cores, where it is one plain chain of checkpoints.

Each half is read as a history of its own, and both hold the checkpoint in the middle. They are
joined only if they agree on it, and if the file was at rest throughout, as one snapshot would be.
"""

import os
from functools import partial

from msgspec.structs import replace

from replay.errors import StoreError
from replay.forking import can_fork, forked
from replay.history.diff import apply, diff
from replay.history.metadata import read_metadata
from replay.history.payloads import Unwrap
from replay.history.read import read_history
from replay.history.steps import Step
from replay.history.tree import History
from replay.stores.sqlite import SqliteReader
from replay.stores.sqlite_file import at_rest

FEWEST_CHECKPOINTS = 800
"""Below this, starting a second process costs more than it saves."""
AFTER_ANY_ID = "\uffff"


def read_in_halves(reader: SqliteReader, thread_id: str, unwrap: Unwrap) -> History | None:
    """None where the thread must be read in one piece. That read also reports any fault."""
    read = partial(read_history, thread_id=thread_id, unwrap=unwrap)
    try:
        if not (can_fork() and (os.cpu_count() or 1) > 1 and (before := at_rest(reader.path))):
            return None
        count, middle, metadata = reader.extent(thread_id)
        if count < FEWEST_CHECKPOINTS or not _looks_like_a_chain(count, metadata):
            return None
        with forked(lambda: _plain_steps(reader.read(read, (middle, AFTER_ANY_ID)))) as later:
            earlier = reader.read(read, ("", middle))
            steps = _joined(earlier, later() or ())
        is_whole = len(steps) == count and at_rest(reader.path) == before
        return History(thread_id, steps) if is_whole else None
    except (StoreError, OSError):
        return None


def _looks_like_a_chain(count: int, last_metadata: bytes) -> bool:
    """Steps count from -1, so a thread with no fork or subgraph has a checkpoint for each."""
    last_step, about = read_metadata(last_metadata)
    return last_step == count - 2 and not about.delta_fields


def _plain_steps(half: History) -> tuple[Step, ...]:
    """Its steps; or none, if any of them needs more than the one before it."""
    is_odd = any(step.gap or step.guessed or step.checkpoint_ns for step in half.steps[1:])
    return () if is_odd or half.notes else half.steps


def _joined(earlier: History, later: tuple[Step, ...]) -> list[Step]:
    if not (later and _plain_steps(earlier)):
        return []
    *steps, middle = earlier.steps
    again, *rest = later
    is_same_state = not diff(earlier.state(middle), apply({}, again.changes))
    if middle.checkpoint_id != again.checkpoint_id or not is_same_state:
        return []
    if runs := middle.run - 1:
        rest = [replace(step, run=step.run + runs) for step in rest]
    return [*steps, replace(middle, next=again.next), *rest]  # its child may have corrected `next`
