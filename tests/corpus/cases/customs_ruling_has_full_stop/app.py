import operator
from typing import Annotated, Literal

from langgraph.graph import START, StateGraph
from llm import model
from pydantic import BaseModel


class Entry(BaseModel):
    consignment: str
    goods: str
    origin: str = "PT"
    tariff_code: str = ""
    reasoning: str = ""
    ruling: str = ""
    passes: int = 0
    tokens: Annotated[int, operator.add] = 0
    lodged: bool = False


def classify(e: Entry):
    reply = model.invoke(f"Classify {e.goods} (pass {e.passes + 1})")
    code, reasoning = reply.text.split(" ", 1)
    return {
        "tariff_code": code,
        "reasoning": reasoning,
        "passes": e.passes + 1,
        "tokens": reply.usage_metadata["total_tokens"],
    }


def second_opinion(e: Entry):
    reply = model.invoke(f"Agree or disagree: {e.goods} is {e.tariff_code} {e.reasoning}")
    return {"ruling": reply.text.strip().lower(), "tokens": reply.usage_metadata["total_tokens"]}


def lodge(e: Entry):
    return {"lodged": True}


def after_opinion(e: Entry) -> Literal["lodge", "classify"]:
    match e.ruling:
        case "agree" | "yes":
            return "lodge"
        case _:
            return "classify"


b = StateGraph(Entry)
b.add_sequence([classify, second_opinion]).add_node(lodge).add_edge(START, "classify")
b.add_conditional_edges("second_opinion", after_opinion)
graph = b.compile()
