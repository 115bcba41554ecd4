from langgraph.graph import START, StateGraph
from pointing import Night, pointing


def plan_target(state: Night):
    return {"exposure_s": 120, "reads": 0}


def expose(state: Night):
    return {"frame": f"{state['target']}_{state['exposure_s']}s.fits"}


b = StateGraph(Night)
b.add_sequence([plan_target, ("point", pointing), expose]).add_edge(START, "plan_target")
graph = b.compile()
