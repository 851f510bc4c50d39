import subprocess
import sys

import pytest

from engine.errors import Refused
from engine.phrases import all_of, number, one_of, ordinal, phrase, sentences
from pbem.i18n.languages import best_match, language_called, offer_of_languages, own_name
from pbem.i18n.voice import Voice
from pbem.times import DAY, day, from_iso, span, when
from tests.support.made_up import disguised, english_in

LATE = from_iso("2027-03-01T23:30:00Z")


@pytest.mark.parametrize(
    ("language", "text", "worded"),
    [
        ("en", all_of(["a", "b", when(LATE)]), "a, b and Tue 02 Mar 00:30 CET"),
        ("en", day(LATE), "Tue 02 Mar"),
        ("de", when(LATE), "Di., 2. März 00:30 CET"),
        ("fr", day(LATE), "mar. 2 mars"),
        ("es", all_of(["a", "b", "c"]), "a, b y c"),
        ("de", one_of(["a", "b"]), "a oder b"),
        ("de", one_of([]), ""),
        ("de", number(1234.5, 1), "1.234,5"),
        ("de", number(1234), "1.234"),
        ("es", phrase("In no catalogue: {name}.", name="{ann}"), "In no catalogue: {ann}."),
        ("removed", span(3 * DAY), "3 days"),
    ],
)
def test_a_voice_words_each_form_in_its_language_and_zone(language, text, worded):
    assert Voice(language, "Europe/Berlin")(text) == worded


def test_phrases_are_translated_at_every_depth(made_up):
    voice = Voice(made_up)
    assert voice(span(3 * DAY)) == disguised("{count} days").format(count=3)
    assert voice(span(60)) == disguised("{count} minute").format(count=1)
    assert voice(ordinal(1)) == disguised("{place}th").format(place=1)
    nested = sentences(all_of([span(60), when(LATE), "ann"]), one_of(map(str, range(30))))
    assert english_in(voice(nested)) == ["ann"]
    assert "minute" in english_in(nested)


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", "EN en_GB English inglés ingles Englisch anglais"),
        ("es", "es es-MX es-419 Spanish Español espanol Spanisch espagnol"),
        ("de", "de German alemán Deutsch allemand"),
        ("fr", "fr French frances Französisch franzosisch français francais"),
    ],
)
def test_a_language_is_known_by_its_name_in_any_of_ours(code, names):
    assert {language_called(name) for name in names.split()} == {code}


@pytest.mark.parametrize("words", ["Klingon", "it", "", "../es", "x" * 100_000], ids=lambda words: words[:9])
def test_an_unknown_language_gets_the_list(words):
    with pytest.raises(Refused, match=r"`language en` \(English\), `language de` \(Deutsch\)"):
        language_called(words)


def test_the_other_languages_are_offered_in_their_own_words():
    offer = Voice("de")(offer_of_languages("de"))
    assert "For English, send `language en`." in offer and "en español" in offer
    assert "`language de`" not in offer and "\n" not in offer
    assert own_name("fr") == "Français"


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de-CH,de;q=0.9,en;q=0.8", "de"),
        ("it, en;q=0.5, FR-ca ; q=0.7", "fr"),
        ("es,en", "es"),
        ("es;q=0, *", None),
        ("de;q=nan,,;", None),
        ("", None),
    ],
)
def test_a_browser_gets_the_language_that_it_likes_best(header, code):
    assert best_match(header) == code


def test_english_is_worded_without_babel():
    script = (
        "import sys; sys.modules['babel'] = None\n"
        "from pbem.i18n import languages, voice\n"
        "print(voice.Voice()(languages.offer_of_languages(languages.language_called('en'))).count('`'))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "6\n"
