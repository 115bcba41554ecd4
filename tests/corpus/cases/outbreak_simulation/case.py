"""An epidemic rises and falls; the run ends when fewer than five are infected."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["spread", "policy"],
}
LIMIT = 40


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": LIMIT})


def incident(graph, config):
    run(graph, config, {"world": {"susceptible": 9990.0, "infected": 10.0}, "beta": 0.75})


def sibling(graph, config, i):
    run(graph, config, {"world": {"susceptible": 500.0, "infected": 8.0 + i}, "beta": 0.05})
