"""Django's sessions and sign-in, with the two queries that every request makes prepared."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from pages.prepared import prepared

_sessions = prepared(
    lambda key, now: Session.objects.filter(pk=key, expire_date__gt=now).values_list("session_data")
)
_users = prepared(lambda pk: User.objects.filter(pk=pk))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        if key.isalnum() and (found := _sessions(key, timezone.now())):
            return self.decode(found[0][0])
        self._session_key = None
        return {}


class Backend(ModelBackend):
    def get_user(self, user_id: Any) -> User | None:
        return next(iter(_users(user_id)), None)
