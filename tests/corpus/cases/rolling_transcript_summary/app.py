from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class Digest(MessagesState):
    recording: str
    minutes: int
    playhead: int
    summary: str
    within_budget: bool


def read_chunk(state: Digest):
    at = state.get("playhead", 0)
    text = f"[{at}:00] Speaker {at % 3} discusses exhibit {at // 5 + 1}"
    return {"messages": [HumanMessage(text)], "playhead": at + 5}


def refine(state: Digest):
    summary = f"Covers up to {state['messages'][-1].text.split('discusses ')[1]}."
    return {"summary": summary, "messages": [AIMessage("Noted.")]}


def trim(state: Digest):
    old = [RemoveMessage(id=m.id) for m in state["messages"][:-4]]
    return {"messages": old, "within_budget": len(state["summary"]) < 2000}


def more(state: Digest):
    return "read_chunk" if state["within_budget"] and state["playhead"] < state["minutes"] else END


g = StateGraph(Digest).add_sequence([read_chunk, refine, trim]).add_edge(START, "read_chunk")
graph = g.add_conditional_edges("trim", more).compile()
