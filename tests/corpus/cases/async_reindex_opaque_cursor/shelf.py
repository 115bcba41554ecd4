"""Offline stand-in for the search cluster."""

import hashlib

OPEN = {}


async def scroll(source, scroll_id):
    n = OPEN.get(scroll_id, 0)
    token = hashlib.sha1(f"{source}{n}".encode()).hexdigest()[:16]
    OPEN[token] = n + 1
    last = 70 if source == "patents" else len(source) % 4
    return [f"{source}/{3 * n + k}" for k in range(3)], token if n < last else None
