import operator
from dataclasses import dataclass, field, replace
from typing import Annotated

from langgraph.graph import START, StateGraph
from policy import Budget, NextStep


@dataclass
class Dossier:
    subject: str
    budget: Budget
    analyst: str = "compliance-2"
    lead: str | None = None
    filing: str = ""
    parties: Annotated[list[str], operator.add] = field(default_factory=list)
    memo: str = ""


def pull_filing(d: Dossier):
    spent = replace(d.budget, used=d.budget.used + 15)
    return {"filing": f"annual return of {d.lead or d.subject}", "budget": spent}


def extract_parties(d: Dossier):
    nominee = "Holdings" in d.filing
    owner = f"Nominee Holdings {d.budget.used * 7 % 97}" if nominee else None
    return {"lead": owner, "parties": [owner or f"director {len(d.parties) + 1}"]}


def write_memo(d: Dossier):
    return {"memo": f"{d.subject}: {len(d.parties)} connected parties"}


b = StateGraph(Dossier)
b.add_sequence([pull_filing, extract_parties]).add_node(write_memo).add_edge(START, "pull_filing")
b.add_conditional_edges("extract_parties", NextStep(min_parties=3), ["pull_filing", "write_memo"])
graph = b.compile()
