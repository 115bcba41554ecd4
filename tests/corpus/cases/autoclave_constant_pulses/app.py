from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph

PULSES = 9


@dataclass
class Cycle:
    tray: str
    pulse: int = 0
    vacuum_mbar: int = 1013
    door: str = "locked"
    leak: bool = False
    sterile: bool = False


def evacuate(c: Cycle):
    return {"vacuum_mbar": 80, "leak": False}


def admit_steam(c: Cycle):
    return {"vacuum_mbar": 1200, "pulse": c.pulse + 1, "door": "locked"}


def hold(c: Cycle):
    return {"sterile": True, "door": "open"}


def after_steam(c: Cycle):
    if c.leak:
        return END
    return "evacuate" if c.pulse < PULSES else "hold"


builder = StateGraph(Cycle)
builder.add_sequence([evacuate, admit_steam])
builder.add_node(hold)
builder.add_edge(START, "evacuate")
builder.add_conditional_edges("admit_steam", after_steam, ["evacuate", "hold", END])
graph = builder.compile()
