import secrets
from typing import Any

from axes.utils import reset as forget_failed_attempts
from django.core.management.base import BaseCommand, CommandError

from accounts.models import User
from accounts.people import set_password


class Command(BaseCommand):
    help = "Give the owner a new random password, and print it."

    def handle(self, *args: Any, **options: Any) -> None:
        owner = User.objects.filter(is_owner=True).first()
        if not owner:
            raise CommandError("There is no owner yet. The first visit creates one.", returncode=2)
        password = secrets.token_urlsafe(12)
        set_password(owner, password)
        forget_failed_attempts(username=owner.username)
        self.stdout.write(f"Sign in as {owner.username} with the password {password}")
