from importlib import import_module

from django.apps import AppConfig


class TiesConfig(AppConfig):
    name = "world.ties"

    def ready(self) -> None:
        import_module("world.ties.joining")
