import zlib
from collections import Counter

ACKED = Counter()


def peek(queue):
    n = ACKED[queue]
    if n < (33 if queue == "webhooks" else 3):
        return {"type": "order.paid", "order": f"SO-{zlib.crc32(bytes([n])) % 90000}"}
    return None


def ack(queue):
    ACKED[queue] += 1
