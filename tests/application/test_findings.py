"""What `--source` makes of real threads."""

import json

import pytest

import replay


def told(report):
    best = report.findings[0]
    return " ".join(map(str, (best.headline, *best.details, best.fix, best.basis, *report.notes)))


def blamed(report):
    best = report.findings[0]
    return report.verdict, best.cause, best.field, best.locations[0].function


def test_the_corpus_is_diagnosed_from_source(corpus):
    for case in sorted(truth.parent for truth in corpus.glob("*/truth.json")):
        truth = json.loads((case / "truth.json").read_text())
        report = replay.connect(case / "alone.sqlite").thread("incident").diagnose(case / "src")
        assert report.verdict == truth["verdict"], case.name
        if truth["fields"]:
            best = report.findings[0]
            assert (best.field in truth["fields"], best.cause in truth["causes"]) == (True, True)
            assert {at.function for at in best.locations[:2]} & {*truth["blame"]}, case.name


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


ADVANCING = {
    "a flag set on the last item": """
        class State(TypedDict):
            page: int
            done: bool
        def work(state):
            if state["page"] >= 100:
                return {"done": True}
            return {"page": state["page"] + 1}
        def route(state): return END if state.get("done") else "rest"
        """,
    "a queue outside the state": """
        QUEUE = list(range(100))
        class State(TypedDict):
            page: int
            done: bool
        def work(state):
            QUEUE.pop()
            return {"page": state["page"] + 1, "done": not QUEUE}
        def route(state): return END if state["done"] else "rest"
        """,
    "a fixed number of rounds": """
        class State(TypedDict):
            page: int
            attempts: int
        def work(state): return {"attempts": state.get("attempts", 0) + 1}
        def route(state): return "rest" if state["attempts"] < 100 else END
        """,
    "an unused guard beside real progress": """
        class State(TypedDict):
            page: int
            retries: int
        def work(state): return {"page": state["page"] + 1, "retries": 0}
        def route(state): return END if state["retries"] > 3 or state["page"] == 100 else "rest"
        """,
    "a test for the first page": """
        class State(TypedDict):
            page: int
        def work(state): return {"page": state["page"] + 1}
        def route(state): return END if state["page"] == 0 or state["page"] >= 90 else "rest"
        """,
    "a slower pace after some pages": """
        class State(TypedDict):
            page: int
        def work(state): return {"page": state["page"] + 1}
        def route(state):
            if state["page"] >= 100:
                return END
            return "rest" if state["page"] > 3 else "work"
        """,
}


@pytest.mark.parametrize("name", ADVANCING)
def test_a_loop_that_would_have_ended_is_no_alarm(app, name):
    assert app.record(ADVANCING[name], {"page": 0}).read().verdict == "progressing"
