import operator
from typing import Annotated, Literal

from langgraph.graph import START, StateGraph
from langgraph.types import Command
from pydantic import BaseModel


class Application(BaseModel):
    reference: str
    nationality: str
    visa_class: str = "work"
    biometrics: Literal["none", "requested", "on_file"] = "none"
    centre: str = ""
    enquiries: int = 0
    case_notes: Annotated[list[str], operator.add] = []
    decision: str | None = None


PARTNER_CENTRES = {"NZ": "Auckland VAC"}


def triage(app: Application) -> Command[Literal["chase_centre", "decide"]]:
    if app.biometrics == "on_file":
        return Command(goto="decide")
    return Command(goto="chase_centre", update={"enquiries": app.enquiries + 1})


def chase_centre(app: Application) -> Command[Literal["triage"]]:
    note = f"enquiry {app.enquiries} sent to {app.centre}"
    if app.enquiries < 2:
        return Command(goto="triage", update={"biometrics": "requested", "case_notes": [note]})
    if app.nationality in PARTNER_CENTRES:
        return Command(goto="triage", update={"case_notes": [note, "partner confirms enrolment"]})
    return Command(goto="triage", update={"biometrics": "on_file", "case_notes": [note]})


def register(app: Application):
    return {"centre": PARTNER_CENTRES.get(app.nationality, "consulate"), "biometrics": "none"}


def decide(app: Application):
    return {"decision": "granted"}


flow = StateGraph(Application)
for step in (register, triage, chase_centre, decide):
    flow.add_node(step)
flow.add_edge(START, "register")
flow.add_edge("register", "triage")
graph = flow.compile()
