"""One table of words for each language, in a file named by its code. `en.py` says what each symbol is for."""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType

from pbem.language import grammar
from pbem.language.patterns import Lexicon

ENGLISH = "en"
# The symbols that no table can list. line.py finds them.
GIVEN = frozenset(
    "DIGITS YEAR DAY_FIRST SQUARE SPELT_SQUARE NAME HOUSEHOLD WRITER ADDRESS WORD COMMA BEGIN END SIGNED".split()
)


@cache
def tables() -> tuple[str, ...]:
    return tuple(sorted((module.name for module in pkgutil.iter_modules(__path__)), key=lambda code: code != ENGLISH))


def symbols_of(module: ModuleType) -> dict[str, str]:
    return {name: source for name, source in vars(module).items() if name.isupper() and isinstance(source, str)}


@cache
def lexicon(language: str) -> Lexicon:
    sources = symbols_of(grammar)
    for name, source in symbols_of(import_module(f"{__name__}.{language}")).items():
        sources[name] = f"{sources[name]}, {source}" if name in sources else source
    return Lexicon(sources, GIVEN)
