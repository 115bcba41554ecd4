"""A drill with no end of its own waits for the learner, who has answered nine new cards."""

from langgraph.types import Command

TRUTH = {"verdict": "healthy", "outcome": "paused"}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 10})


def practise(graph, config, learner, answers):
    run(graph, config, {"learner": learner})
    for answer in answers:
        run(graph, config, Command(resume=answer))


def incident(graph, config):
    practise(graph, config, "uma", ["yes"] * 9)


def sibling(graph, config, i):
    practise(graph, config, f"l{i}", [*["yes", "no"][: i % 3], "stop"])
