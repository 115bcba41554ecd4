"""A chat model that follows a script, so that the samples need no key and no network."""

from collections.abc import Callable
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult

Reply = str | tuple[str, dict[str, Any]]
"""An answer, or a tool's name and arguments."""


class ScriptedModel(BaseChatModel):
    script: Callable[[list[BaseMessage]], Reply]

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools: Any, **options: Any) -> "ScriptedModel":
        return self

    def _generate(self, messages: list[BaseMessage], *args: Any, **options: Any) -> ChatResult:
        reply = self.script(messages)
        used = (
            350 + sum(40 + len(message.text) // 4 for message in messages),
            8 + len(str(reply)) // 4,
        )
        message = AIMessage(
            reply if isinstance(reply, str) else "",
            tool_calls=[]
            if isinstance(reply, str)
            else [{"name": reply[0], "args": reply[1], "id": f"call_{len(messages)}"}],
            usage_metadata={
                "input_tokens": used[0],
                "output_tokens": used[1],
                "total_tokens": sum(used),
            },
            response_metadata={"model_name": "scripted-1"},
        )
        return ChatResult(generations=[ChatGeneration(message=message)])
