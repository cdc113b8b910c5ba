from django.db import models

from campaigns.menu import Destination
from rules.refusal import Refusal
from world.lore.models import NamedLore


class Place(NamedLore):
    noun, route, heading = "place", "place", "Places"
    section = Destination("places", "Places", "Provinces, castles and gardens")

    parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="children")

    def must_be_sound(self) -> None:
        around = self.parent
        while around and self.pk:
            if around.pk == self.pk:
                raise Refusal(f"{self} cannot lie within itself.", field="parent")
            around = around.parent
