"""Find every phrase in the source, and bring the catalogues up to date. `make catalogues` runs this."""

from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from pbem.i18n.languages import ENGLISH, catalogue_path, languages

ROOT = Path(__file__).parents[2]
KEYWORDS = {"phrase": (1,), "plural": (1, 2)}
METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".svg": "jinja2.ext:babel_extract"}


@cache
def extracted():
    """A catalogue with every id, the files that use it, and their comments for translators."""
    found = Catalog()
    for path in sorted(path for package in ("engine", "pbem") for path in (ROOT / package).rglob("*")):
        if method := METHODS.get(path.suffix):
            messages = extract_from_file(method, path, KEYWORDS, ["Translators:"], {"silent": "false"}, True)
            for _, ids, comments, _ in messages:
                found.add(ids, locations=[(path.relative_to(ROOT).as_posix(), None)], auto_comments=comments)
    return found


def read(code):
    with catalogue_path(code).open("rb") as source:
        return read_po(source, abort_invalid=True)


def write(catalogue, path):
    for message in catalogue:
        message.flags.clear()  # Babel guesses at formats, and takes "5% of" for one
    with path.open("wb") as target:
        write_po(target, catalogue, width=0, sort_output=True, ignore_obsolete=True, include_lineno=False)


def update(code):
    """A sentence that has changed starts again with no translation. Returns how many have none."""
    catalogue = read(code)
    catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        if message.id and message.fuzzy:
            message.string = ("",) * catalogue.num_plurals if message.pluralizable else ""
    catalogue.fuzzy, catalogue.project, catalogue.version, catalogue.msgid_bugs_address = False, "pbem", "", ""
    catalogue.last_translator, catalogue.language_team = "model-written", "none"
    write(catalogue, catalogue_path(code))
    return sum(not all(forms(message.string)) for message in catalogue if message.id)


def forms(text):
    """An id or a translation, as its one form or its plural forms."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


if __name__ == "__main__":
    for code in languages():
        if code != ENGLISH:
            print(f"{catalogue_path(code).relative_to(ROOT)}: {update(code)} of {len(extracted())} to translate")
