from importlib import import_module

from django.apps import AppConfig


class WorldConfig(AppConfig):
    name = "world"

    def ready(self) -> None:
        # Registers its names and its kinds of entry, for commands that load no URLs too.
        import_module("world.calendar.dating")
        import_module("world.lore.joining")
        import_module("world.lore.keeping")
        import_module("world.threads.giving")
