"""A refine chain walks a transcript by offset; the summary is often left as it was."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["take_chunk", "refine"],
}
LIMIT = 26


def run(graph, config, n):
    config = {**config, "recursion_limit": LIMIT}
    said = [f"DECIDED item{k}. " if k in (1, 3, 22) else f"Chat on slide {k}." for k in range(n)]
    inputs = {"transcript": "".join(x.ljust(40) for x in said), "chunk_chars": 40}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, 28)


def sibling(graph, config, i):
    run(graph, config, 2 + i % 6)
