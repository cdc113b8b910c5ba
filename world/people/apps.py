from importlib import import_module

from django.apps import AppConfig


class PeopleConfig(AppConfig):
    name = "world.people"

    def ready(self) -> None:
        import_module("world.people.joining")
