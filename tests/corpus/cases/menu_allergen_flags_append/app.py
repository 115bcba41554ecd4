import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

SWAPS = {"butter": "olive oil", "almonds": "pumpkin seeds"}


class Dish(TypedDict, total=False):
    name: str
    covers: int
    ingredients: list[str]
    flags: Annotated[list[str], operator.add]
    revision: int
    cost_per_cover: float
    card: str


class Kitchen:
    def screen_dish(self, dish: Dish):
        found = [f"contains {x}" for x in dish["ingredients"] if x in SWAPS]
        if dish["flags"]:
            found.append(f"chef to confirm revision {dish['revision']}")
        return {"flags": found, "cost_per_cover": 0.8 * len(dish["ingredients"])}

    def substitute(self, dish: Dish):
        return {
            "ingredients": [SWAPS.get(x, x) for x in dish["ingredients"]],
            "flags": [],
            "revision": dish.get("revision", 0) + 1,
        }

    def print_card(self, dish: Dish):
        return {"card": f"{dish['name']}: {', '.join(dish['ingredients'])}"}

    @staticmethod
    def safe(dish: Dish):
        return len(dish["flags"]) == 0

    def wire(self):
        b = StateGraph(Dish)
        b.add_node(self.screen_dish).add_node(self.substitute).add_node(self.print_card)
        b.add_edge(START, "screen_dish").add_edge("substitute", "screen_dish")
        b.add_conditional_edges("screen_dish", self.safe, {True: "print_card", False: "substitute"})
        return b.compile()


graph = Kitchen().wire()
