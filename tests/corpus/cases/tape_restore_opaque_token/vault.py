import hashlib

RESTORED = []


def read(cartridge, token):
    size = 48 if cartridge.startswith("FULL") else 4
    marks = [hashlib.sha1(f"{cartridge}{n}".encode()).hexdigest()[:12] for n in range(size)]
    at = marks.index(token) + 1 if token else 0
    return marks[at], at + 1 < size


def append(cartridge, token):
    RESTORED.append((cartridge, token))
