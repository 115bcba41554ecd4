from datetime import date, timedelta

import pytest
from langgraph.graph import START
from langgraph.types import Command, interrupt

import replay
from replay.history.activity import Mark, activity, columns, scaled
from tests.graphs import chain, poll_loop, run

CONFIG = {"configurable": {"thread_id": "t"}}


def read(saver):
    return replay.connect(saver.target).thread("t")


def test_changed_rewritten_and_untouched_are_told_apart(saver):
    run(saver, poll_loop(), limit=4)
    thread = read(saver)
    assert [(sorted(step.changed), step.rewritten) for step in thread.steps[-3:]] == [
        (["status"], ()),
        (["log", "tries"], ()),
        ([], ("status",)),
    ]
    assert thread.step(4).writers("status") == ("check",)
    row = activity(thread.steps)["status",]
    assert list(row) == [0, Mark.CHANGED, 0, Mark.CHANGED, 0, Mark.REWRITTEN]
    assert scaled(row, columns(len(row), 3)) == [Mark.CHANGED, Mark.CHANGED, Mark.REWRITTEN]


def test_a_number_means_the_latest_fork_and_an_id_picks_another(saver):
    graph = run(saver, chain(a=lambda s: {"data": "a"}, b=lambda s: {"data": "b"}))
    abandoned = read(saver).step(2).checkpoint_id
    first = next(s for s in graph.get_state_history(CONFIG) if s.metadata["step"] == 1)
    graph.update_state(first.config, {"data": "edited"}, as_node="a")
    thread = read(saver)
    assert thread.state(2)["data"] == "edited"
    assert thread.step(2).writers("data") == ("__update__",)
    assert thread.state(checkpoint_id=abandoned[-12:].upper())["data"] == "b"
    assert [(c.before, c.after) for c in thread.diff(abandoned, 2)] == [("b", "edited")]
    with pytest.raises(replay.NotFoundError, match="steps from -1 to 2"):
        thread.state(9)


def test_a_subgraph_is_linked_to_its_caller_and_named_without_task_ids(saver):
    run(saver, chain(outer=chain(inner=poll_loop().compile()).compile()), {"done_after": 2})
    thread = read(saver)
    assert thread.state(3, ns="outer|inner")["tries"] == 2
    (called,) = thread.history.subgraphs(thread.step(0))
    assert called.startswith("outer:")
    with pytest.raises(replay.NotFoundError, match=r"outer, outer\|inner"):
        thread.state(ns="other")


def test_interrupts_answers_and_resumes(saver):
    graph = run(saver, chain(ask=lambda s: {"data": interrupt("sure?")}))
    assert read(saver).diagnose().outcome == "paused"
    graph.invoke(Command(resume="yes"), CONFIG)
    thread = read(saver)
    asked = thread.step(0)
    assert [(e.node, e.value) for e in (*asked.interrupts, *asked.answers)] == [
        ("ask", "sure?"),
        ("ask", "yes"),
    ]
    assert (thread.step(1).resumed, thread.step(1).run) == (True, 1)
    assert thread.diagnose().outcome == "finished"


def test_each_input_starts_a_run(saver):
    for text in ("one", "two"):
        run(saver, chain(a=lambda s: {}), {"data": text})
    steps = read(saver).steps
    assert [(step.run, step.ran) for step in steps] == [
        (n, ran) for n in (1, 2) for ran in ((), (START,), ("a",))
    ]
    assert steps[3].input == {"data": "two"}


def test_a_state_is_the_callers_own_copy(sqlite_saver):
    run(sqlite_saver, poll_loop(), limit=300)
    thread = read(sqlite_saver)
    thread.state(299)["log"].clear()
    assert [len(thread.state(step)["log"]) for step in (299, 257, 3)] == [150, 129, 2]


def test_steps_and_times_are_taken_as_people_give_them(sqlite_saver):
    run(sqlite_saver, poll_loop(), limit=4)
    store = replay.connect(sqlite_saver.target)
    thread = store.thread("t")
    assert thread.diff(thread.steps[2], "3") == thread.diff(1, 3)
    for since in ("7d", "2020-01-01", date(2020, 1, 1), timedelta(hours=1)):
        assert (len(store.threads(since=since)), store.threads(until=since)) == (1, [])
