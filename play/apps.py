from importlib import import_module

from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        # Connects their receivers and redoers, for commands that load no URLs too.
        import_module("play.passing.passing")
        import_module("play.renaming")
        import_module("play.rolling.contests")
        import_module("play.scenes.after_harm")
        import_module("play.scenes.redoing")
