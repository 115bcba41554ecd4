"""A graph as its source describes it, and how its routers decided in one loop.

`discovery` finds the `graph` that wrote a thread, with its `schema`, `nodes` and `routers`;
`fetched_values` lets a node that routes be read as a router. An `inquiry` puts a router's recorded
`decisions` to one of the `oracles` and searches for `ways_out`. `mismatches` tells when an answer
that differs from the record proves nothing.
"""

from replay.application.routing.decisions import Decision, decisions_of, with_value
from replay.application.routing.discovery import Footprint, Source
from replay.application.routing.graph import Graph
from replay.application.routing.inquiry import Inquiry, Mismatch, inquire
from replay.application.routing.mismatches import doubt_of, enum_tests
from replay.application.routing.nodes import Node, Return
from replay.application.routing.oracles import Oracle, SourceOracle
from replay.application.routing.routers import Router
from replay.application.routing.schema import Field
from replay.application.routing.ways_out import ANY_TEXT, HUGE, Changes, WayOut

__all__ = [
    "ANY_TEXT",
    "HUGE",
    "Changes",
    "Decision",
    "Field",
    "Footprint",
    "Graph",
    "Inquiry",
    "Mismatch",
    "Node",
    "Oracle",
    "Return",
    "Router",
    "Source",
    "SourceOracle",
    "WayOut",
    "decisions_of",
    "doubt_of",
    "enum_tests",
    "inquire",
    "with_value",
]
