from langgraph.graph import START, StateGraph
from langgraph.types import Command
from pydantic import BaseModel


class Lot(BaseModel):
    item: str
    limits: dict[str, int]
    price: int = 100
    leader: str = "phone"
    hammer: bool = False


def bidder(name: str, rival: str):
    def bid(lot: Lot):
        if lot.price + 20 > lot.limits[name]:
            return Command(goto="knock_down")
        return Command(goto=rival, update={"price": lot.price + 20, "leader": name})

    return bid


def knock_down(lot: Lot):
    return {"hammer": True}


g = StateGraph(Lot).add_node(knock_down)
for name, rival in (("room", "phone"), ("phone", "room")):
    g.add_node(name, bidder(name, rival), destinations=(rival, "knock_down"))
graph = g.add_edge(START, "room").compile()
