"""Django looks for tags here, but only `play.post` may know the rules of the war."""

from play.post.world.tags import register

__all__ = ["register"]
