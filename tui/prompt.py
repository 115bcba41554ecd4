"""The line above the footer where a search, a filter or a step number is typed."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Label


class Prompt(Horizontal):
    def __init__(self) -> None:
        super().__init__()
        self.purpose = ""
        """What is being asked for; empty while the line is hidden."""
        self.input = Input(compact=True)
        self._label, self._status = Label(id="asked"), Label(id="status")

    def compose(self) -> ComposeResult:
        yield from (self._label, self.input, self._status)

    def open(self, purpose: str, placeholder: str, value: str = "") -> None:
        self.purpose = purpose
        self._label.update(purpose.capitalize())
        self.input.placeholder = placeholder
        with self.input.prevent(Input.Changed):
            self.input.value = value
        self.add_class("-open")
        self.input.focus()

    def close(self) -> None:
        self.purpose = ""
        self.tell("")
        self.remove_class("-open")

    def tell(self, status: str) -> None:
        self._status.update(Content(status))
