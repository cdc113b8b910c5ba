from typing import Any

from django import forms

from pages.pictures import LARGEST_MB, Encoded, whole_webp
from rules.refusal import Refusal


class PictureField(forms.FileField):
    """Checking it decodes the picture, so its view is one that `writes_by_itself`."""

    widget = forms.FileInput({"accept": "image/*,.heic,.heif"})
    default_error_messages = {"required": "Choose a picture.", "empty": "That file is empty."}

    def __init__(self, **kwargs: Any) -> None:
        kinds = f"JPEG, PNG, HEIC, WebP, GIF or AVIF, up to {LARGEST_MB} MB."
        super().__init__(**{"help_text": kinds} | kwargs)

    def clean(self, data: Any, initial: Any = None) -> Encoded | None:
        file = super().clean(data, initial)
        try:
            return whole_webp(file) if file else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
