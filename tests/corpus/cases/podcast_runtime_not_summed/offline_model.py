"""A chat model that answers from a Python function, for running without a provider."""

import uuid
from collections.abc import Callable
from typing import NamedTuple

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult


class Call(NamedTuple):
    name: str
    args: dict


class OfflineChat(BaseChatModel):
    respond: Callable
    label: str

    @property
    def _llm_type(self):
        return "offline"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        answer = self.respond(messages)
        text, calls = answer, []
        if isinstance(answer, Call):
            text, calls = "", [{**answer._asdict(), "id": f"toolu_{uuid.uuid4().hex[:18]}"}]
        read = 85 + sum(len(m.text) // 4 + 6 for m in messages)
        wrote = 3 + len(str(answer)) // 4
        usage = {"input_tokens": read, "output_tokens": wrote, "total_tokens": read + wrote}
        meta = {"model_name": self.label, "finish_reason": "tool_calls" if calls else "stop"}
        message = AIMessage(text, tool_calls=calls, usage_metadata=usage, response_metadata=meta)
        return ChatResult(generations=[ChatGeneration(message=message)])


def latest_turn(messages):
    """The user's last message and the tool outputs since."""
    at = max(i for i, m in enumerate(messages) if m.type == "human")
    return messages[at].text, [m.text for m in messages[at:] if m.type == "tool"]
