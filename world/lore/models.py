from typing import Any, ClassVar, Self

from django.db import models

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.models import Entry
from campaigns.menu import Destination
from campaigns.models import Guarded, GuardedQuerySet, Member, Row
from pages.alphabet import Alphabetical
from rules.words import quoted


class LoreQuerySet(GuardedQuerySet[Row]):
    def visible_to(self, member: Member) -> Self:
        return super().visible_to(member).filter(is_removed=False)


class Lore(Guarded):
    """A fact of the world. It is never deleted, so that undo can always bring it back."""

    # The page that lists these. A player is offered it once there is one that he may see.
    section: ClassVar[Destination | None] = None

    audience = models.TextField(default=GM_ONLY, blank=True)
    is_removed = models.BooleanField(default=False)
    entries = models.ManyToManyField(Entry, related_name="%(class)ss")

    objects: ClassVar[models.Manager[Any]] = LoreQuerySet.as_manager()

    class Meta:
        abstract = True

    @classmethod
    def is_in_use_for(cls, member: Member) -> models.Expression | models.Exists:
        """Whether he is offered the `section`, as a part of one query."""
        return models.Exists(cls.objects.visible_to(member))

    @property
    def history_audience(self) -> str:
        """The most who may read the entries about it."""
        return self.audience

    def must_be_sound(self) -> None:
        """Raises a Refusal if it cannot be saved as it is. An undo and a redo ask too."""


class NamedLore(Lore):
    """One that has a page, and that can be mentioned with @ and searched for."""

    # What one is called in a sentence, and the name of its page's route.
    noun: ClassVar[str]
    route: ClassVar[str]
    # The heading over several.
    heading: ClassVar[str]

    name = models.CharField(max_length=120)
    # So that a mention written before a rename still finds it.
    former_names = models.JSONField(default=list)
    # For whoever knows of it.
    text = models.TextField(blank=True)
    gm_text = models.TextField(blank=True)

    class Meta:
        abstract = True
        ordering = [Alphabetical("name"), "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.campaign.url(self.route, self.pk)

    @classmethod
    def called(cls, name: str) -> str:
        """For the middle of a sentence, where a title without quotation marks would run on."""
        return f"{cls.noun} {quoted(name)}"

    @property
    def in_prose(self) -> str:
        return self.called(self.name)

    @classmethod
    def stand_in(cls) -> str:
        return f"[a secret {cls.noun}]"

    def texts_for(self, member: Member) -> list[str]:
        """As they are stored. Pass each through `Directory.told` before it is shown."""
        return [self.text, self.gm_text] if member.is_gm else [self.text]
