"""Turning one namespace's rows into steps, one row at a time."""

from typing import Any

from msgspec import UNSET, Raw, Struct
from msgspec.structs import replace

from replay.history import channels
from replay.history.decode import decode
from replay.history.diff import apply, diff
from replay.history.payloads import (
    DELTA_COUNTERS,
    PLAIN_TYPES,
    Checkpoint,
    UnreadableError,
    Unwrap,
    app_metadata,
    read_metadata,
    split_checkpoint,
)
from replay.history.states import StateReader
from replay.history.steps import EDIT, START, Step, Write
from replay.history.tasks import HANDLER, NO_TASK, Schedule, name_tasks, nodes_that_ran, was_resumed
from replay.history.values import State, Undecodable
from replay.history.writes import PendingWrites
from replay.stores.rows import CheckpointRow, WriteRow

MISSING = Undecodable("missing from the store")


class Built(Struct):
    """A step, with what its children need to know of it."""

    step: Step
    parent: "Built | None"
    schedule: Schedule
    rows: list[WriteRow]
    names: dict[str, str | None]


class StepBuilder:
    def __init__(self, pending: PendingWrites, unwrap: Unwrap) -> None:
        self._pending, self._unwrap = pending, unwrap
        self.states = StateReader(unwrap)
        self.built: dict[str | None, Built] = {}
        self._last: Built | None = None
        self._last_state: State = {}

    def add(self, row: CheckpointRow) -> None:
        """Build the step of a row whose parent, if the store has it, was added before."""
        parent, meta = self.built.get(row.parent_id), read_metadata(row.metadata)
        before = self._last_state if parent is self._last else _state_of(parent)
        number, source = meta.get("step"), meta.get("source")
        number = number if type(number) is int else None
        source = source if type(source) is str else None
        payload = row.payload if row.payload.type in PLAIN_TYPES else self._unwrap(row.payload)
        try:
            checkpoint = split_checkpoint(payload)
            state, control = self.states.read(checkpoint, payload.type, row.blobs)
            gap = _gap(row, parent, number, source, state)
        except UnreadableError as error:
            checkpoint, control, gap = Checkpoint(), [], f"the checkpoint can't be read: {error}"
            state = dict.fromkeys(before, Undecodable("in a checkpoint that can't be read"))

        schedule = self._schedule(row, parent, number, checkpoint, payload.type, control)
        ran, writes = self._work(parent, schedule, source, gap) if parent else ((), ())
        guessed: tuple[str, ...] = ()
        if parent and (DELTA_COUNTERS in meta or parent.step.guessed):
            guessed = self._rebuild_deltas(parent, meta, before, state)
        if row.blobs is not None:
            _mark_missing(state, before, writes, schedule, row)

        rows = self._pending.on(row.checkpoint_ns, row.checkpoint_id)
        names = name_tasks(schedule, rows)
        step = Step(
            row.checkpoint_id,
            row.parent_id,
            row.checkpoint_ns,
            number,
            source,
            checkpoint.ts,
            parent.step.run + (source == "input") if parent else 1,
            ran,
            schedule.due,
            tuple(diff(before, state)),
            writes,
            resumed=parent is not None and was_resumed(parent.schedule, schedule),
            input=_input(control) if source == "input" else UNSET,
            called_from=_caller(meta) if row.checkpoint_ns else None,
            guessed=guessed,
            gap=gap,
            metadata=_shared_metadata(meta, parent),
        )
        for write in rows:
            if write.idx < 0:
                step = replace(step, **self._pending.events(rows, names))
                break
        self._last = self.built[row.checkpoint_id] = Built(step, parent, schedule, rows, names)
        self._last_state = state

    def _schedule(
        self,
        row: CheckpointRow,
        parent: Built | None,
        number: int | None,
        checkpoint: Checkpoint,
        kind: str,
        control: list[tuple[str, str, Raw]],
    ) -> Schedule:
        pulled, finished = [], []
        sent = channels.send_targets(kind, checkpoint.pending_sends) if checkpoint.v < 4 else ()
        if checkpoint.v < 4 and not sent and parent and row.blobs is not None:
            sent = self._pending.sends(parent.rows)  # Postgres leaves `pending_sends` empty
        for name, value_kind, raw in control:
            if name == channels.SENDS:
                sent = channels.send_targets(value_kind, raw)
            elif checkpoint.v <= 2 and channels.is_field(name):
                finished.append(name)
            elif (node := channels.triggered_node(name, value_kind, raw)) and node not in pulled:
                pulled.append(node)
        schedule = Schedule(
            row.checkpoint_ns,
            row.checkpoint_id,
            number,
            checkpoint.v,
            kind,
            checkpoint.channel_versions.copy(),
            bytes(checkpoint.versions_seen),
            tuple(pulled),
            sent,
        )
        if finished:
            pulled += channels.static_successors(schedule.seen, finished)
            schedule.pulled = tuple(dict.fromkeys(pulled))
        return schedule

    def _work(
        self, parent: Built, schedule: Schedule, source: str | None, gap: str | None
    ) -> tuple[tuple[str, ...], tuple[Write, ...]]:
        """The nodes that produced a checkpoint, and what each wrote."""
        if source == "update":
            return (), self._bumped(parent, schedule, EDIT)
        if source != "loop" or gap:
            return (), ()
        names = parent.names
        named = [name for name in names.values() if name and name != EDIT]
        ran = nodes_that_ran(parent.schedule, schedule, named)
        if ran != parent.step.next and ran:  # old versions hide static edges; joins can race
            parent.step = replace(parent.step, next=ran)
        only = ran[0] if len(ran) == 1 else None
        if not parent.rows:
            return ran, self._bumped(parent, schedule, only)
        writes = []
        for row in parent.rows:
            node = names[row.task_id]
            if not self.states.is_field(row.channel):
                continue
            # The parent also holds the writes of any edit that forked from it.
            if node in ran or row.task_id == NO_TASK or (node or "").startswith(HANDLER):
                value = UNSET if row.value is None else self._pending.value(row)
                writes.append(Write(node, row.channel, value))
            elif node is None and len(named) < len(ran):
                writes.append(Write(only, row.channel))
        return ran, tuple(writes)

    def _bumped(self, parent: Built, schedule: Schedule, node: str | None) -> tuple[Write, ...]:
        """Without rows of writes, a new version shows that a field was written."""
        before = parent.schedule.versions
        bumped = (name for name, now in schedule.versions.items() if before.get(name) != now)
        return tuple(Write(node, name) for name in map(str, bumped) if self.states.is_field(name))

    def _rebuild_deltas(
        self, parent: Built, meta: dict[str, Any], before: State, state: State
    ) -> tuple[str, ...]:
        """Put each DeltaChannel that has no snapshot here into `state`, and name them."""
        counters, guessed = meta.get(DELTA_COUNTERS), []
        fields = {*parent.step.guessed, *(counters if isinstance(counters, dict) else ())}
        rows = parent.rows if meta.get("source") != "fork" else []
        for field in sorted(fields):
            written = [self._pending.value(row) for row in rows if row.channel == field]
            value = self.states.rebuild(field, before.get(field, UNSET), written)
            if field in state:
                if meta.get("source") == "loop":
                    self.states.check_snapshot(field, value, state[field])
            elif value is not UNSET:
                state[field] = value
                if written or field in parent.step.guessed:
                    guessed.append(field)
        return tuple(guessed)


def _state_of(built: Built | None) -> State:
    """Only a fork needs this: any other parent is the row before."""
    chain = []
    while built is not None:
        chain.append(built.step)
        built = built.parent
    return apply({}, (change for step in reversed(chain) for change in step.changes))


def _gap(
    row: CheckpointRow, parent: Built | None, number: int | None, source: str | None, state: State
) -> str | None:
    if parent is None:
        if row.parent_id is not None:
            return "the checkpoint before it is missing"
        return "the checkpoints before it were not kept" if source == "loop" else None
    if "__previous__" in state or "__end__" in state:
        return "the functional API saves once per call" if source == "loop" else None
    if source == "loop" and number is not None and (parent.step.step or 0) + 1 < number:
        return "the steps before it were not saved"
    return None


def _mark_missing(
    state: State, before: State, writes: tuple[Write, ...], schedule: Schedule, row: CheckpointRow
) -> None:
    """A field that was written, has a version and has no blob has lost its blob."""
    absent = {write.field for write in writes if write.field not in state}
    absent.update(name for name, value in before.items() if value is MISSING and name not in state)
    for field in absent - (row.blobs or {}).keys():
        if field in schedule.versions:
            state[field] = MISSING


def _input(control: list[tuple[str, str, Raw]]) -> Any:
    return next((decode(kind, raw) for name, kind, raw in control if name == START), UNSET)


def _caller(meta: dict[str, Any]) -> str | None:
    """The checkpoint of the nearest enclosing graph."""
    parents = meta.get("parents")
    return str(parents[max(parents, key=len)]) if isinstance(parents, dict) and parents else None


def _shared_metadata(meta: dict[str, Any], parent: Built | None) -> dict[str, Any]:
    own = app_metadata(meta)
    return parent.step.metadata if parent and parent.step.metadata == own else own
