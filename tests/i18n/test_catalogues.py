"""Every catalogue is whole. After changing a sentence, run `make catalogues` and translate what it adds."""

import ast
import re
from string import Formatter

import pytest

from pbem.i18n.languages import ENGLISH, languages, offer_of, own_name
from tests.support.catalogues import KEYWORDS, ROOT, extracted, forms, read

each_language = pytest.mark.parametrize("code", [code for code in languages() if code != ENGLISH])


def ids(catalogue):
    return {forms(message.id) for message in catalogue if message.id}


def fields(sentence):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(sentence) if name is not None}


def strict_words(sentence):
    return sorted(re.findall("`[^`]*`?", sentence))


@each_language
def test_a_catalogue_has_the_sentences_of_the_source_and_no_others(code):
    catalogue = read(code)
    assert ids(catalogue) == ids(extracted())
    assert not catalogue.obsolete
    assert own_name(code) and f"`language {code}`" in offer_of(code)


@each_language
def test_every_sentence_is_translated(code):
    assert [m.id for m in read(code) if m.id and (m.fuzzy or not all(forms(m.string)))] == []


@each_language
def test_a_translation_keeps_the_fields_and_the_words_that_a_player_can_send(code):
    wrong = []
    for message in read(code):
        english = forms(message.id)
        for translated in filter(None, forms(message.string) if message.id else ()):
            # A form may be like either English one: French uses its singular for 0 too, so it may need {count}.
            same_fields = fields(translated) in map(fields, english)
            if not (same_fields and strict_words(translated) in map(strict_words, english)):
                wrong.append((message.id, translated))
    assert wrong == []


def test_every_phrase_is_written_out_where_it_can_be_extracted():
    hidden = [
        f"{path.relative_to(ROOT)}:{call.lineno}"
        for package in ("engine", "pbem")
        for path in (ROOT / package).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in KEYWORDS
        if not (isinstance(call.args[0], ast.Constant) and call.args[0].value in extracted())
    ]
    assert hidden == []
