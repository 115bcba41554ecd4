from dataclasses import dataclass, field

from langgraph.graph import START, StateGraph


@dataclass
class Dictation:
    clinic: str
    take: str
    noise_db: int
    archived: bool = False
    cleaned_db: int | None = None
    filters: list[str] = field(default_factory=list)
    word_error: float = 1.0
    listens: int = 0
    routed_to: str = ""


class Recogniser:
    def listen(self, d: Dictation):
        noise = d.noise_db if d.archived or d.cleaned_db is None else d.cleaned_db
        return {"word_error": round(noise / 200, 3), "listens": d.listens + 1}


class Denoiser:
    CHAIN = ("hum", "hiss", "gate", "declick", "dereverb", "notch", "spectral", "limiter")

    def __call__(self, d: Dictation):
        applied = list(self.CHAIN[: len(d.filters) + 1])
        return {"filters": applied, "cleaned_db": max(6, d.noise_db - 12 * len(applied))}


@dataclass(frozen=True)
class Triage:
    tolerated: float
    patience: int

    def __call__(self, d: Dictation):
        if d.word_error <= self.tolerated:
            return "file_note"
        return "denoise" if d.listens < self.patience else "human_typist"


flow = StateGraph(Dictation)
flow.add_node("transcribe", Recogniser().listen).add_node("denoise", Denoiser())
flow.add_node("file_note", lambda d: {"routed_to": "patient record"})
flow.add_node("human_typist", lambda d: {"routed_to": "typing pool"})
flow.add_edge(START, "transcribe").add_edge("denoise", "transcribe")
flow.add_conditional_edges("transcribe", Triage(0.08, 9), ["file_note", "denoise", "human_typist"])
graph = flow.compile()
