from collections.abc import Sequence
from typing import Any

from django import forms


class Stepper(forms.NumberInput):
    """A small number between a minus and a plus."""

    template_name = "forms/stepper.html"

    def __init__(self, label: str) -> None:
        super().__init__()
        self.label = label

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"label": self.label}


class Suggesting(forms.TextInput):
    """Free text, with a list to pick from."""

    template_name = "forms/suggesting.html"

    def __init__(self, suggestions: Sequence[str]) -> None:
        super().__init__({"autocomplete": "off"})
        self.suggestions = suggestions

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"suggestions": self.suggestions}
