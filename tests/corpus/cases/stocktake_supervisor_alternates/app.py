from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Stocktake(TypedDict, total=False):
    store: str
    aisles: int
    assignee: str
    sheet: dict
    variance: int


def foreman(s):
    sheet = s["sheet"]
    if sheet["checked"] == s["aisles"]:
        return {"assignee": "nobody"}
    return {"assignee": "checker" if sheet["counted"] > sheet["checked"] else "counter"}


class Worker:
    def __init__(self, column):
        self.column = column

    def __call__(self, s):
        return {"sheet": {**s["sheet"], self.column: s["sheet"][self.column] + 1}, "variance": 0}


builder = StateGraph(Stocktake)
builder.add_node(foreman)
for name, column in [("counter", "counted"), ("checker", "checked")]:
    builder.add_node(name, Worker(column))
    builder.add_edge(name, "foreman")
builder.add_edge(START, "foreman")
builder.add_conditional_edges(
    "foreman", lambda s: s["assignee"], {"counter": "counter", "checker": "checker", "nobody": END}
)
graph = builder.compile()
