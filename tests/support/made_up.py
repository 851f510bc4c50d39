"""A made-up language, which shows what was never translated: every sentence, in Greek letters and ⟦marks⟧.

It takes Greek's code, so that its dates and lists have no Latin letters either. Once a test has the `made_up`
fixture, that code can be a person's language or the setting, in this process.
"""

import re
import shutil
from string import ascii_lowercase

import pytest
from babel.messages.catalog import Catalog

from pbem.i18n import languages
from tests.support.catalogues import extracted, forms, write

CODE = "el"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _GREEK + _GREEK.upper())
_STRICT = r"`[^`]*`|\[[^\]]*\]"


def disguised(sentence):
    pieces = re.split(rf"({_STRICT}|\{{[^}}]*\}})", sentence)
    return f"⟦{''.join(piece if n % 2 else piece.translate(_LETTERS) for n, piece in enumerate(pieces))}⟧"


def english_in(text, allowed=()):
    """The words in Latin letters, but for the strict language, squares, addresses, links and `allowed` names."""
    rest = re.sub(rf"{_STRICT}|\S+@\S+|\w+://\S+|\b(?:START|PLANE|UTC|Frustration)\b", " ", text)
    return [word for word in re.findall(r"\b[A-Za-z]{2,}\b", rest) if word not in allowed]


@pytest.fixture
def made_up(tmp_path_factory, monkeypatch):
    folder = shutil.copytree(languages.CATALOGUES, tmp_path_factory.mktemp("catalogues"), dirs_exist_ok=True)
    heading = f"# Name: {disguised('Made up')}\n# Offer: {disguised(f'Send `language {CODE}`.')}"
    catalogue = Catalog(CODE, header_comment=heading, fuzzy=False)
    for message in extracted():
        if message.id:
            translated = tuple(map(disguised, forms(message.id)))
            catalogue.add(message.id, translated if message.pluralizable else translated[0])
    write(catalogue, folder / f"{CODE}.po")
    monkeypatch.setattr(languages, "CATALOGUES", folder)
    languages.languages.cache_clear()
    yield CODE
    languages.languages.cache_clear()
