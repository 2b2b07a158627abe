"""The puzzle families: every module here is one, with its content in `content/locks/`."""

from importlib import import_module
from pkgutil import iter_modules

from voice.rules.library.family import Family

FAMILIES: tuple[Family, ...] = tuple(
    import_module(f"{__name__}.{name}").FAMILY
    for name in sorted(module.name for module in iter_modules(__path__))
)
