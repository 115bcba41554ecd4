"""Offline stand-in for the chat model."""

import hashlib
from collections.abc import Callable
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult


class ScriptedModel(BaseChatModel):
    """Answers with script(messages): text, or a list of (tool name, arguments)."""

    script: Callable
    model_name: str

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        reply = self.script(messages)
        prompt = "\n".join(f"{m.type}: {m.text}" for m in messages)
        digest = hashlib.sha256((prompt + uuid4().hex).encode()).hexdigest()[:20]
        text, calls = (reply, []) if isinstance(reply, str) else ("", reply)
        tokens_in, tokens_out = 60 + len(prompt) // 4, 4 + len(str(reply)) // 4
        message = AIMessage(
            text,
            tool_calls=[
                {"name": name, "args": args, "id": f"call_{digest}{i}"}
                for i, (name, args) in enumerate(calls)
            ],
            usage_metadata={
                "input_tokens": tokens_in,
                "output_tokens": tokens_out,
                "total_tokens": tokens_in + tokens_out,
            },
            response_metadata={
                "model_name": self.model_name,
                "finish_reason": "tool_calls" if calls else "stop",
            },
        )
        return ChatResult(generations=[ChatGeneration(message=message)])


def this_turn(messages):
    """The newest question, and the tool results that came after it."""
    start = max(i for i, m in enumerate(messages) if m.type == "human")
    return messages[start].text, [m.text for m in messages[start:] if m.type == "tool"]


KNOWN = {"York": "YRK", "Edinburgh": "EDB", "Bath": "BTH"}


def script(messages):
    question, results = this_turn(messages)
    town = question.split()[-1]
    if "rail desk" in messages[0].text:
        if results and results[-1].startswith("Departs"):
            return results[-1]
        guess = [town, town.upper(), f"{town} Station"][len(results) % 3]
        return [("timetable", {"station": KNOWN.get(town, guess)})]
    if not results:
        return [("guest_profile", {"room": 214})]
    if len(results) == 1:
        return [("ask_rail_desk", {"request": f"Next train to {town}"})]
    return f"Your train: {results[-1]}."


model = ScriptedModel(script=script, model_name="gpt-4.1")
