from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import Q


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))


class User(AbstractBaseUser):
    username = models.CharField(max_length=150, unique=True)
    name = models.CharField(max_length=120)
    is_owner = models.BooleanField(default=False)
    # Empty: whichever zone the reader's browser reports.
    time_zone = models.CharField(max_length=64, blank=True)

    USERNAME_FIELD = "username"
    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_owner"], condition=Q(is_owner=True), name="one_owner"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Phones capitalise the first letter, so case never matters."""
        return super().normalize_username(username).strip().lower()


class UsedKey(models.Model):
    """A form or an API request that has been acted on, and what its sender was told."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+", db_index=False)
    used_at = models.DateTimeField(auto_now_add=True)
    location = models.TextField(blank=True)
    # For the API: a digest of the request, and the JSON that answered it.
    asked = models.CharField(max_length=64, blank=True, default="")
    answer = models.TextField(blank=True, default="")

    class Meta:
        indexes = [models.Index(fields=["user", "used_at"])]


class Token(models.Model):
    """Lets a script act as its owner. Revoking one deletes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=120)
    digest = models.CharField(max_length=64, unique=True)
    is_read_only = models.BooleanField(default=False)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
