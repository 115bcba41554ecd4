"""Every fresh bill is read month first, so it is judged too old and another is asked for."""

from langgraph.types import Command

TRUTH = {
    "verdict": "stuck",
    "outcome": "paused",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["request_proof", "verify"],
    "fields": ["check.status"],
    "blame": ["verify", "issued_on"],
}


def onboard(graph, config, merchant, country, dates):
    graph.invoke({"merchant_id": merchant, "country": country}, config)
    for n, dated in enumerate(dates):
        graph.invoke(Command(resume={"file": f"scan_{n}.pdf", "dated": dated}), config)


def incident(graph, config):
    onboard(graph, config, "m_771", "IE", [f"0{d}/11/2026" for d in (1, 3, 3, 5, 2, 6, 4)])


def sibling(graph, config, i):
    onboard(graph, config, f"m_{i}", "US", ["01/15/2026"] * (i % 2) + ["11/02/2026"])
