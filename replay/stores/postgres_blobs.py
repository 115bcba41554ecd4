"""Fetching a thread's values from Postgres at the network cost of what changed.

The server compares each blob with the one before it in the same channel and sends a splice: the
bytes that are new, and where the rest lies in the predecessor. The result is exact.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from replay.stores.rows import Payload

HEAD = 5
"""A list's length is in its first bytes, which change on every append and so are always sent."""
CHUNK = 512

# Each OFFSET 0 keeps the planner from folding a subquery into its user, which would unpack a blob
# once per mention. The window has no ORDER BY of its own, since that would sort unpacked blobs.
SPLICES = f"""
    SELECT checkpoint_ns, channel, version, type, head, skip, keep, tail,
        substring(body FROM keep + 1 FOR length(body) - keep - tail)
    FROM (
        SELECT *, CASE WHEN lag((checkpoint_ns, channel)) OVER w = (checkpoint_ns, channel)
            THEN lag(body) OVER w ELSE '' END AS old
        FROM (
            SELECT checkpoint_ns, channel, version, type, substring(blob FOR {HEAD}) AS head,
                substring(blob FROM {HEAD + 1}) AS body
            FROM (
                SELECT checkpoint_ns, channel, {{version}} AS version, type,
                    coalesce(blob, '') AS blob
                FROM {{blobs}} WHERE thread_id = %s
                ORDER BY 1, 2, length(split_part({{version}}, '.', 1)), 3 OFFSET 0
            ) ordered OFFSET 0
        ) unpacked WINDOW w AS (ROWS 1 PRECEDING) OFFSET 0
    ) pairs,
    -- Where the new value starts in the old: past 0 for a sliding window.
    LATERAL (SELECT CASE WHEN length(old) < {CHUNK} THEN 0
        WHEN substring(body FOR {CHUNK}) = substring(old FOR {CHUNK}) THEN 0
        ELSE greatest(position(substring(body FOR {2 * CHUNK}) IN old) - 1, 0) END AS skip
        OFFSET 0) a,
    -- The old value's last byte is left out: in JSON it closes the list.
    LATERAL (SELECT greatest(least(length(old) - skip - 1, length(body)), 0) AS most OFFSET 0) b,
    LATERAL (SELECT CASE WHEN substring(body FOR most) = substring(old FROM skip + 1 FOR most)
        THEN most
        ELSE coalesce((SELECT n FROM generate_series(0, most, {CHUNK}) n
            WHERE substring(body FROM n + 1 FOR least({CHUNK}, most - n))
                <> substring(old FROM skip + n + 1 FOR least({CHUNK}, most - n)) LIMIT 1), 0)
        END AS keep OFFSET 0) c,
    LATERAL (SELECT least(length(old), length(body) - keep) AS room OFFSET 0) d,
    LATERAL (SELECT CASE WHEN room < {CHUNK} THEN 0
        ELSE coalesce((SELECT n - {CHUNK} FROM generate_series({CHUNK}, room, {CHUNK}) n
            WHERE substring(body FROM length(body) - n + 1 FOR {CHUNK})
                <> substring(old FROM length(old) - n + 1 FOR {CHUNK}) LIMIT 1),
            room / {CHUNK} * {CHUNK})
        END AS tail OFFSET 0) e
"""


class Splice(Struct, frozen=True, gc=False):
    type: str
    head: bytes
    skip: int
    keep: int
    """So many bytes come from the predecessor's body, starting `skip` bytes in."""
    tail: int
    """So many come from its end."""
    new: bytes

    def after(self, old: bytes) -> bytes:
        view, start = memoryview(old), HEAD + self.skip
        kept, end = view[start : start + self.keep], view[len(view) - self.tail :]
        return b"".join((self.head, kept, self.new, end))


class Blobs:
    """Puts blobs together on demand, holding one whole value per channel."""

    def __init__(self, rows: Iterable[tuple[Any, ...]]) -> None:
        self._splices: list[Splice] = []
        self._index: dict[tuple[str, str, str], int] = {}
        self._whole: dict[str, tuple[int, Payload]] = {}
        for ns, channel, version, *splice in rows:
            self._index[ns, channel, version] = len(self._splices)
            self._splices.append(Splice(*splice))

    def get(self, checkpoint_ns: str, channel: str, version: str) -> Payload | None:
        wanted = self._index.get((checkpoint_ns, channel, version))
        if wanted is None:
            return None
        held, payload = self._whole.get(channel, (-2, Payload("empty", b"")))
        if held != wanted:
            first = wanted
            while first != held + 1 and (self._splices[first].keep or self._splices[first].tail):
                first -= 1
            data = payload.data
            for splice in self._splices[first : wanted + 1]:
                data = splice.after(data)
            payload = Payload(self._splices[wanted].type, data)
            self._whole[channel] = wanted, payload
        return payload
