"""Which nodes produced a checkpoint, and what each of them wrote."""

from collections.abc import Mapping

from msgspec import UNSET

from replay.history.steps import EDIT, Write
from replay.history.tasks import HANDLER, NO_TASK, Schedule, name_tasks, nodes_that_ran
from replay.history.writes import PendingWrites

Work = tuple[tuple[str, ...], tuple[Write, ...]]


class Authors:
    def __init__(self, pending: PendingWrites, is_field: Mapping[str, bool]) -> None:
        self._value, self._is_field = pending.value, is_field

    def of_step(self, parent: Schedule, child: Schedule) -> Work:
        rows, due, is_field = parent.rows, parent.due, self._is_field
        if len(due) == 1 and rows and rows[0].task_id == rows[-1].task_id and parent.v > 2:
            writes = []  # most steps are one task, and there is nothing to work out
            for row in rows:
                if is_field[row.channel]:
                    value = UNSET if row.value is None else self._value(row)
                    writes.append(Write(due[0], row.channel, value))
            return due, tuple(writes)
        return self._of_several(parent, child)

    def of_edit(self, parent: Schedule, child: Schedule) -> Work:
        return (), self._bumped(parent, child, EDIT)

    def _of_several(self, parent: Schedule, child: Schedule) -> Work:
        names = name_tasks(parent)
        named = [name for name in names.values() if name and name != EDIT]
        ran = nodes_that_ran(parent, child, named)
        nodes = set(ran)
        only = ran[0] if len(nodes) == 1 else None
        if not parent.rows:
            return ran, self._bumped(parent, child, only)
        writes = []
        for row in parent.rows:
            if not self._is_field[row.channel]:
                continue
            node = names[row.task_id]
            # The parent also holds the writes of any edit that forked from it.
            if node in nodes or row.task_id == NO_TASK or (node or "").startswith(HANDLER):
                value = UNSET if row.value is None else self._value(row)
                writes.append(Write(node, row.channel, value))
            elif node is None and len(named) < len(ran):
                writes.append(Write(only, row.channel))
        return ran, tuple(writes)

    def _bumped(self, parent: Schedule, child: Schedule, node: str | None) -> tuple[Write, ...]:
        """Without rows of writes, a new version shows that a field was written."""
        before = parent.versions
        bumped = (str(name) for name, now in child.versions.items() if before.get(name) != now)
        return tuple(Write(node, name) for name in bumped if self._is_field[name])
