"""What `--source` makes of real threads."""

import pytest


def told(report):
    best = report.findings[0]
    return " ".join(map(str, (best.headline, *best.details, best.fix, best.basis, *report.notes)))


def blamed(report):
    best = report.findings[0]
    return report.verdict, best.cause, best.field, best.locations[0].function


POLL = """
    class State(TypedDict, total=False):
        status: str
        polls: int
        note: str
        cancelled: bool
    def work(state):
        polls = state["polls"] + 1
        if os.environ.get("OUTAGE"):
            return {"polls": polls}
        if polls > int(os.environ.get("FRESH", 2)):
            return {"polls": polls, "note": "cached"}
        return {"polls": polls, "status": f"stage {polls}"}
    def route(state):
        if state["cancelled"]:
            return END
        return END if state["status"] == "delivered" else "rest"
"""


def test_the_return_whose_keys_match_the_record_is_named(app):
    report = app.record(POLL, {"polls": 0, "cancelled": False}).read()
    assert blamed(report) == ("stuck", "field_not_written", "status", "work")
    at = report.findings[0].locations[0]
    assert app.line_at(at) == 'return {"polls": polls, "note": "cached"}'
    assert at.excerpt[at.line - at.excerpt_start].strip() == app.line_at(at)
    assert 'reads `status` and leaves on "delivered"' in told(report)
    assert "--source" not in told(report)


def test_the_source_is_never_run(app, tmp_path):
    app.record(POLL, {"polls": 0, "cancelled": False})
    app.edit(
        "class State", f"open({str(tmp_path / 'ran')!r}, 'w')\nimport not_installed\nclass State"
    )
    assert app.read().findings[0].evidence == "source"
    assert not (tmp_path / "ran").exists()


def test_code_that_has_changed_is_marked_and_not_trusted(app):
    app.record(POLL, {"polls": 0, "cancelled": False})
    app.edit('state["cancelled"]', 'state["polls"] >= 5')
    report = app.read()
    assert "would go to END at step 9, where the run went to rest" in told(report)
    assert report.findings[0].evidence == "history"


def test_an_unresolved_router_is_said_to_be(app):
    app.record(POLL, {"polls": 0, "cancelled": False})
    app.edit('"work", route', '"work", vendor.route')
    report = app.read()
    assert "Can't tell all that is read by route after work" in told(report)
    assert (report.findings[0].field, report.findings[0].evidence) == ("status", "history")


def test_a_node_that_was_mended_since_is_marked(app):
    app.record(POLL, {"polls": 0, "cancelled": False})
    app.edit('"note": "cached"', '"note": "cached", "status": "cached"')
    assert "no return of work" in told(app.read())


def test_a_source_of_another_application(app):
    app.record(POLL, {"polls": 0, "cancelled": False})
    app.file.write_text("x = 1")
    assert "no graph with the nodes rest and work" in told(app.read())


CASES = {
    "a change inside a router": (
        """
        class State(TypedDict):
            ok: bool
            retries: int
        def work(state): return {"ok": False}
        def route(state):
            state["retries"] += 1
            return END if state["ok"] or state["retries"] > 3 else "rest"
        """,
        {"retries": 0},
        ("field_not_written", "retries", "route"),
        "saves nothing that a router changes",
    ),
    "a change that is not returned": (
        """
        class State(TypedDict):
            n: int
        def work(state): state["n"] += 1
        def route(state): return END if state["n"] > 3 else "rest"
        """,
        {"n": 0},
        ("field_not_written", "n", "work"),
        "changes it in place",
    ),
    "a router that reads a key outside the schema": (
        """
        class State(TypedDict):
            approved: bool
        def work(state): return {"approved": True}
        def route(state): return END if state.get("is_approved") else "rest"
        """,
        {},
        ("field_not_written", "is_approved", "route"),
        "It has `approved`",
    ),
    "a key that the schema lacks": (
        """
        class State(TypedDict):
            n: int
        def work(state): return {"n": 1, "finished": True}
        def route(state: State): return END if state.get("finished") else "rest"
        """,
        {},
        ("field_not_written", "finished", "work"),
        "add `finished` to the state's schema",
    ),
    "a guard that never counts": (
        """
        class State(TypedDict):
            valid: bool
            attempts: int
            max_attempts: int
        def work(state): return {"valid": False}
        def rest(state): return {"attempts": state["attempts"]}
        def route(state):
            return END if state["valid"] or state["max_attempts"] <= state["attempts"] else "rest"
        """,
        {"attempts": 0, "max_attempts": 3},
        ("field_rewritten_unchanged", "attempts", "rest"),
        "when it is at least 3 (`max_attempts`)",
    ),
    "a string for a flag": (
        """
        class State(TypedDict):
            ready: str
        def work(state): return {"ready": "true"}
        def route(state): return END if state["ready"] is True else "rest"
        """,
        {},
        ("field_rewritten_unchanged", "ready", "route"),
        "differ only in type",
    ),
    "a Command beside a fixed edge": (
        """
        class State(TypedDict):
            n: int
        def work(state):
            return Command(update={"n": state["n"] + 1}, goto=END if state["n"] > 2 else "rest")
        builder = StateGraph(State).add_node(work).add_node("rest", lambda s: {})
        builder.add_edge(START, "work").add_edge("work", "rest").add_edge("rest", "work")
        """,
        {"n": 0},
        ("no_exit", None, "<module>"),
        "remove the fixed edge work → rest",
    ),
    "a Command that decides on what it fetched": (
        """
        class State(TypedDict):
            job: dict
            region: str
        def work(state):
            job = __import__("json").loads('{"phase": "Done"}')
            goto = END if job["phase"] == "done" else "work"
            return Command(update={"job": job, "region": "eu"}, goto=goto)
        builder = StateGraph(State).add_node(work).add_edge(START, "work")
        """,
        {},
        ("field_rewritten_unchanged", "job.phase", "work"),
        "differ only in case",
    ),
    "a reducer of its own": (
        """
        def extend(old, new): return (old or []) + new
        class State(TypedDict):
            todo: Annotated[list, extend]
        def work(state): return {"todo": state["todo"][:1]}
        def route(state): return "rest" if len(state["todo"]) > 0 else END
        """,
        {"todo": ["a"]},
        ("field_only_grows", "todo", "route"),
        "Its reducer, extend",
    ),
    "a guard whose limit is a setting": (
        """
        class State(TypedDict):
            error: str
            turn: int
        def work(state): return {"error": "timeout", "turn": state["turn"] + 1}
        def route(state, config):
            if state["error"]:
                return "rest"
            return END if state["turn"] >= config["configurable"].get("most", 4) else "rest"
        """,
        {"turn": 0},
        ("guard_bypassed", "turn", "route"),
        "past its limit of 4 by default",
    ),
    "two values that must both change": (
        """
        class State(TypedDict):
            signed: bool
            paid: bool
        def work(state): return {"signed": False}
        def route(state): return END if state["signed"] and state["paid"] else "rest"
        """,
        {"paid": False},
        ("field_rewritten_unchanged", "signed", "work"),
        "when it is true and `paid` is true",
    ),
    "an enum against its value": (
        """
        class Phase(Enum):
            DONE = "done"
        class State(TypedDict):
            phase: Phase
        def work(state): return {"phase": Phase.DONE}
        def route(state): return END if state["phase"] == "done" else "rest"
        """,
        {},
        ("field_rewritten_unchanged", "phase", "route"),
        "a member of an Enum does not equal its value",
    ),
    "a total returned to a reducer": (
        """
        class State(TypedDict):
            left: Annotated[int, operator.add]
        def work(state): return {"left": state["left"] - 1}
        def route(state): return "rest" if state["left"] > 0 else END
        """,
        {"left": 5},
        ("field_only_grows", "left", "work"),
        "adds that to the old one",
    ),
    "a guard for errors, of which there were none": (
        """
        class State(TypedDict):
            approved: bool
            error_count: int
        def work(state):
            try: return {"approved": "OK" in os.environ}
            except OSError: return {"error_count": state["error_count"] + 1}
        def route(state): return END if state["error_count"] > 2 or state["approved"] else "rest"
        """,
        {"error_count": 0},
        ("field_rewritten_unchanged", "approved", "work"),
        "leaves on true",
    ),
    "a test that only running would tell, beside a setting": (
        """
        import re
        class State(TypedDict):
            verdict: str
            strict: bool
        def work(state): return {"verdict": "Fine by me"}
        def route(state):
            return END if not state["strict"] or re.match("OK", state["verdict"]) else "rest"
        """,
        {"strict": True},
        ("field_rewritten_unchanged", "verdict", "work"),
        "reads `verdict`.",
    ),
    "a limit that binds only one of two tests": (
        """
        class State(TypedDict):
            failed: bool
            weak: bool
            runs: int
        def work(state): return {"failed": True, "weak": False, "runs": state["runs"] + 1}
        def route(state):
            return "rest" if state["failed"] or state["weak"] and state["runs"] < 3 else END
        """,
        {"runs": 0},
        ("guard_bypassed", "runs", "route"),
        "past its limit of 3",
    ),
    "a least number of rounds, which is no guard": (
        """
        class State(TypedDict):
            approved: bool
            cancelled: bool
            runs: int
        def work(state): return {"approved": False, "runs": state["runs"] + 1}
        def route(state):
            return END if state["cancelled"] or state["approved"] and state["runs"] > 2 else "rest"
        """,
        {"runs": 0, "cancelled": False},
        ("field_rewritten_unchanged", "approved", "work"),
        "leaves on true",
    ),
    "a subgraph that keeps the field to itself": (
        """
        class State(TypedDict):
            share: int
            note: str
        class Output(TypedDict):
            note: str
        def sign(state): return {"share": state["share"] + 25, "note": "signed"}
        inner = StateGraph(State, output_schema=Output).add_node(sign).add_edge(START, "sign")
        builder = StateGraph(State).add_node("deal", inner.compile()).add_edge(START, "deal")
        builder.add_conditional_edges("deal", lambda s: END if s["share"] >= 100 else "deal")
        """,
        {"share": 0},
        ("field_not_written", "share", "<module>"),
        "add `share` to the output schema of deal",
    ),
    "progress that the router can never see": (
        """
        class State(TypedDict):
            page: int
            rows: Annotated[list, operator.add]
            finished: bool
        def work(state): return {"page": state["page"] + 1, "rows": [{"id": state["page"]}]}
        def route(state): return END if state["finished"] else "rest"
        """,
        {"page": 0, "finished": False},
        ("field_not_written", "finished", "work"),
        "No path through the loop's nodes returns a new value",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_fault_is_found_with_its_line(app, name):
    code, state, expected, words = CASES[name]
    report = app.record(code, state).read()
    assert blamed(report) == ("stuck", *expected)
    assert words in told(report)


def test_the_node_that_moves_what_another_measures_is_named(app):
    code = """
        class State(TypedDict):
            position: int
            error: int
        def work(state): return {"error": state["position"] - 4}
        def rest(state): return {"position": state["position"] + (-8 if state["error"] > 0 else 8)}
        def route(state): return END if abs(state["error"]) < 2 else "rest"
        """
    best = app.record(code, {"position": 0}).read().findings[0]
    assert (best.cause, best.field) == ("field_oscillates", "error")
    assert [at.function for at in best.locations[:2]] == ["work", "rest"]


def test_an_agents_middleware_is_read_as_a_router(app):
    code = """
        from langchain.agents import AgentState, create_agent
        from langchain.agents.middleware import AgentMiddleware, hook_config
        from langchain_core.language_models import FakeListChatModel
        class State(AgentState):
            cited: bool
        class Insist(AgentMiddleware):
            state_schema = State
            @hook_config(can_jump_to=["model"])
            def after_model(self, state, runtime):
                return None if state["cited"] else {"jump_to": "model"}
        agent = create_agent(FakeListChatModel(responses=["Hi"]), [], middleware=[Insist()])
        builder = agent.builder  # in place of a StateGraph()
        """
    report = app.record(code, {"messages": ["Hello"], "cited": False}).read()
    assert blamed(report) == ("stuck", "field_not_written", "cited", "after_model")
