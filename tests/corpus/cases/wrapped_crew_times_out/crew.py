"""An older agent runner, which looks up one patent on each turn."""

import re


class Crew:
    def __init__(self, max_turns):
        self.max_turns = max_turns

    def kickoff(self, task):
        patents = re.findall(r"EP\d+", task)
        if len(patents) >= self.max_turns:
            return "Crew halted: reached the maximum number of turns.", self.max_turns
        return "; ".join(f"{p} is in force" for p in patents), len(patents) + 1
