"""Stand-in for the water laboratory."""

import zlib


def turbidity(hydrant, flush):
    if hydrant == "quarry-2" and flush == 1:
        return 9.6
    return (20 + zlib.crc32(f"{hydrant}{flush}".encode()) % 90) / 100
