import uuid

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult


class OfflineChat(BaseChatModel):
    """Offline stand-in for the chat model: respond() gives text or a list of (tool, arguments)."""

    @property
    def _llm_type(self):
        return "offline"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        start = max(i for i, m in enumerate(messages) if m.type == "human")
        reply = respond(
            messages[start].text, [m.text for m in messages[start:] if m.type == "tool"]
        )
        text, calls = (reply, []) if isinstance(reply, str) else ("", reply)
        used, made = 40 + sum(len(m.text) + 30 for m in messages) // 4, 3 + len(str(reply)) // 4
        message = AIMessage(
            text,
            tool_calls=[
                {"name": n, "args": a, "id": f"call_{uuid.uuid4().hex[:16]}"} for n, a in calls
            ],
            usage_metadata={
                "input_tokens": used,
                "output_tokens": made,
                "total_tokens": used + made,
            },
        )
        return ChatResult(generations=[ChatGeneration(message=message)])


OPENINGS = ["Bitte beachten Sie:", "Hinweis:", "Zur Information:", "Gut zu wissen:", "Wichtig:"]


def respond(prompt, results):
    n, segment = prompt.split("|")
    opening = OPENINGS[int(n) % 5]
    if "e-mail" in segment:
        return f"{opening} Ihre Rechnung kommt per E-Mail."
    if "account" in segment and int(n) < 3:
        return f"{opening} Ihre Rechnung liegt im Profil."
    return f"{opening} Ihre Rechnung liegt im Konto."


chat = OfflineChat()
