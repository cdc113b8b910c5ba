from django.apps import AppConfig


class GameSessions(AppConfig):
    name = "campaigns.sessions"
    # Django's sign-in sessions already have the label "sessions".
    label = "game_sessions"
