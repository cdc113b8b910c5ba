"""Each module here plays one part of the world in both of the campaigns that are compared."""

from importlib import import_module
from pkgutil import iter_modules


def parts():
    return [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
