from collections import Counter


class Backups:
    def __init__(self):
        self.copied = Counter()

    async def describe(self, name, size):
        done = self.copied[name] = min(size, self.copied[name] + 37)
        return {"state": "RESTORING" if done < size else "AVAILABLE", "copied_gb": done}
