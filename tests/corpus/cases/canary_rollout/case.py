"""Two parallel probes say "green" at each stage as traffic shifts; a resume also meets the
limit."""

from langgraph.errors import GraphRecursionError

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["shift_traffic", "probe_latency", "probe_errors", "gate"],
}


def incident(graph, config):
    config = {**config, "recursion_limit": 20}
    try:
        graph.invoke({"service": "checkout", "step": 4}, config)
    except GraphRecursionError:
        graph.invoke(None, config)


def sibling(graph, config, i):
    graph.invoke(
        {"service": f"svc{i}", "step": [25, 50, 34][i % 3]}, {**config, "recursion_limit": 20}
    )
