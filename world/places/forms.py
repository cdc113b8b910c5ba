from typing import Any

from django import forms

from campaigns.models import Member
from campaigns.pictures.fields import PictureField
from pages.forms import Form, PickOne, WholeNumber
from world.lore.forms import NamedLoreForm
from world.places.models import EDGE, Place, PlaceMap
from world.places.reading import Atlas

# A browser says where a picture was clicked in the pixels at which it was drawn. So the map on
# which she pins is drawn at a size that the server knows, which fits in this on any screen.
DRAWN_WIDTH, DRAWN_HEIGHT = 1000, 1400


def place_picker(atlas: Atlas, but: tuple[Place, ...] = (), **options: Any) -> PickOne:
    left_out = set(but)
    places = [each for each in atlas.all_within() if each not in left_out]
    return PickOne(places, name_of=atlas.label, **options)


class PlaceForm(NamedLoreForm):
    def __init__(self, data: Any, gm: Member, place: Place | None, **initial: Any) -> None:
        super().__init__(data, gm, place, **initial)
        atlas = Atlas(gm)
        own = (place, *atlas.all_within(place)) if place else ()
        if len(atlas.places) > len(own):
            self.fields["parent"] = place_picker(
                atlas, own, label="It lies within", blank="Nothing", required=False
            )
        self.order_fields(["name", "parent"])


class MapForm(Form):
    picture = PictureField()


class PinForm(Form):
    """Cleans a click, or else the two typed percentages, to thousandths of the picture."""

    is_secret = forms.TypedChoiceField(
        label="Who sees a new pin",
        choices=[("gm", "The GM only"), ("all", "Whoever knows of the place")],
        coerce=lambda choice: choice == "gm",
        initial="gm",
        widget=forms.RadioSelect,
    )
    across = WholeNumber("Per cent across", 0, 100)
    down = WholeNumber("Per cent down", 0, 100)
    # An <input type="image"> with no name sends these. From the keyboard, both are 0.
    x = forms.IntegerField(required=False)
    y = forms.IntegerField(required=False)

    def __init__(self, data: Any, atlas: Atlas, map_: PlaceMap, **initial: Any) -> None:
        super().__init__(data, initial=initial)
        self.fields["place"] = place_picker(atlas, (map_.place,), blank="Choose…")
        width, height = map_.picture.width, map_.picture.height
        scale = min(DRAWN_WIDTH / width, DRAWN_HEIGHT / height)
        self.drawn = max(round(width * scale), 1), max(round(height * scale), 1)

    def clean(self) -> None:
        typed = self.cleaned_data
        x, y = typed.pop("x", None) or 0, typed.pop("y", None) or 0
        if x or y:
            typed["across"], typed["down"] = x * EDGE // self.drawn[0], y * EDGE // self.drawn[1]
        elif typed.get("across") is not None and typed.get("down") is not None:
            for name in ("across", "down"):
                typed[name] *= EDGE // 100
        elif not self.has_error("across") and not self.has_error("down"):
            self.add_error("across", "Click the map, or type how far across and down the pin goes.")
