from dataclasses import dataclass


@dataclass
class Budget:
    allowed: int
    used: int = 0


class NextStep:
    def __init__(self, min_parties):
        self.min_parties = min_parties

    def __call__(self, dossier):
        if dossier.lead:
            return "pull_filing"
        if dossier.budget.used >= dossier.budget.allowed:
            return "write_memo"
        return "write_memo" if len(dossier.parties) >= self.min_parties else "pull_filing"
