from langgraph.graph import END


def after_elaborate(state):
    return "kernel" if state["applies"] else "suggest_tactic"


def after_kernel(state):
    search = state["search"]
    if state["proved"] or search["tried"] >= search["allowed"]:
        return END
    return "suggest_tactic"
