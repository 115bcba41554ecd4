"""A chat model that runs offline."""

import uuid
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult


def call(tool_name, /, **args):
    return {"name": tool_name, "args": args, "id": "toolu_" + uuid.uuid4().hex[:18]}


def turn(messages):
    """The latest request and the tool results since."""
    at = max(n for n, m in enumerate(messages) if m.type == "human")
    return messages[at].text, [m.text for m in messages[at:] if m.type == "tool"]


class OfflineChat(BaseChatModel):
    policy: Any

    @property
    def _llm_type(self):
        return "offline"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        out = self.policy(messages)
        parts = out if isinstance(out, list) else [out]
        sent, got = 90 + sum(len(m.text) for m in messages) // 4, 5 + len(str(out)) // 4
        reply = AIMessage(
            " ".join(p for p in parts if isinstance(p, str)),
            tool_calls=[p for p in parts if isinstance(p, dict)],
            usage_metadata={"input_tokens": sent, "output_tokens": got, "total_tokens": sent + got},
        )
        return ChatResult(generations=[ChatGeneration(message=reply)])


GUESSES = ["urgent", "Urgent", "high", "critical", "P0", "highest", "blocker", "0", "SEV1", "p0"]


def policy(messages):
    request, results = turn(messages)
    if not results:
        return call("find_duplicates", text=request)
    if results[-1].startswith('{"key"'):
        return f"Filed: {results[-1]}"
    if "outage" in request:
        priority = GUESSES[(len(results) - 1) % len(GUESSES)]
    else:
        priority = "low" if "typo" in request and len(results) == 1 else "P3"
    return call("create_ticket", title=request, priority=priority)


model = OfflineChat(policy=policy)
