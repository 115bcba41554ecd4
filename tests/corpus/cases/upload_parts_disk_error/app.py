import hashlib
from dataclasses import dataclass, field

from langgraph.graph import END, START, StateGraph


@dataclass
class Upload:
    path: str
    parts: int
    etags: list = field(default_factory=list)
    state_name: str = "uploading"


def put_part(state: Upload):
    if len(state.etags) == 9:
        raise OSError("input/output error")
    return {
        "etags": [
            *state.etags,
            hashlib.md5(f"{state.path}{len(state.etags)}".encode()).hexdigest()[:8],
        ]
    }


def complete(state: Upload):
    return {"state_name": "complete"}


def more(state: Upload):
    return "put_part" if len(state.etags) < state.parts else "complete"


workflow = StateGraph(Upload)
workflow.add_node(put_part)
workflow.add_node(complete)
workflow.add_edge(START, "put_part")
workflow.add_conditional_edges("put_part", more, ["put_part", "complete"])
workflow.add_edge("complete", END)
graph = workflow.compile()
