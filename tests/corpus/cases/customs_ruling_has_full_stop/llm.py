"""Offline stand-in for the chat model."""

import hashlib
import re
from collections.abc import Callable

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
        digest = hashlib.sha256(prompt.encode()).hexdigest()[:20]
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


def script(messages):
    text = messages[-1].text
    if text.startswith("Classify"):
        n = int(re.search(r"pass (\d+)", text).group(1))
        return (
            f"{'6109.10' if 'shirt' in text else '8516.79'} because "
            + ["of its material", "of its use", "of note 4 to the chapter"][n % 3]
        )
    if "6109" in text:
        return "Agree."
    return "Disagree" if "toaster" in text and "its use" in text else "Agree"


model = ScriptedModel(script=script, model_name="claude-sonnet-4-5")
