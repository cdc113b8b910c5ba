from importlib import import_module

from django.apps import AppConfig


class PetitionsConfig(AppConfig):
    name = "play.petitions"

    def ready(self) -> None:
        # Ties influence to the secrecy of the ledger, for commands that load no URLs too.
        import_module("play.petitions.swaying")
