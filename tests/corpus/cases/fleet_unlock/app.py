import json
import operator
from typing import Annotated, TypedDict
from uuid import uuid4

from langgraph.graph import END, START, StateGraph
from llm import model


class Run(TypedDict, total=False):
    task: str
    depot: str
    action: dict | None
    intermediate_steps: Annotated[list[dict], operator.add]
    answer: str
    prompt_tokens: Annotated[int, operator.add]


def unlock(van):
    if van.startswith("EV"):
        return {
            "ok": False,
            "code": 409,
            "detail": "telematics unit not paired",
            "trace": uuid4().hex[:8],
        }
    return {"ok": True}


def locate(van):
    return {"ok": True, "bay": sum(van.encode()) % 30}


TOOLBOX = {"unlock": unlock, "locate": locate}


def think(run: Run):
    reply = model.invoke(json.dumps({"task": run["task"], "steps": run["intermediate_steps"]}))
    parsed = json.loads(reply.text)
    return {
        "action": parsed.get("action"),
        "answer": parsed.get("answer", ""),
        "prompt_tokens": reply.usage_metadata["input_tokens"],
    }


def act(run: Run):
    action = run["action"]
    return {
        "intermediate_steps": [{**action, "observation": TOOLBOX[action["tool"]](action["input"])}]
    }


loop = StateGraph(Run)
loop.add_node(think)
loop.add_node(act)
loop.add_edge(START, "think")
loop.add_conditional_edges("think", lambda run: "act" if run["action"] else END)
loop.add_edge("act", "think")
graph = loop.compile()
