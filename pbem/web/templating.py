"""The page's templates. Any phrase that one prints is worded for the reader, so they need not call the voice."""

import re
from functools import cache
from pathlib import Path

import jinja2
import msgspec
from jinja2.runtime import Context
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from engine.phrases import Phrase, all_of, phrase, plural
from pbem.i18n.languages import languages, own_name
from pbem.i18n.voice import Voice
from pbem.render.templating import FOLDER as SHARED
from pbem.times import from_iso, iso, when


class _MarkingDates(Voice, frozen=True):
    """Leaves each date as its moment between NULs, which nobody's own words can hold."""

    def __call__(self, text: str) -> str:
        if isinstance(text, Phrase) and text.form == "when":
            return f"\0{text.parts[0]}\0"
        return super().__call__(text)


def render(name: str, voice: Voice, /, **values: object) -> str:
    return _environment().get_template(name).render(values, voice=voice).strip()


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([Path(__file__).parent / "templates", SHARED]),
        autoescape=True,
        finalize=_worded,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"coded": _coded, "json": _json, "moment": from_iso}
    environment.globals |= {"phrase": phrase, "plural": plural, "all_of": all_of, "when": when}
    environment.globals |= {"languages": languages, "own_name": own_name}
    return environment


@jinja2.pass_context
def _worded(context: Context, value: object) -> object:
    return _html(context["voice"], value) if isinstance(value, Phrase) else value


@jinja2.pass_context
def _coded(context: Context, text: str) -> Markup:
    """Words in `backticks` are a command."""
    return Markup(re.sub(r"`([^`]*)`", r"<code>\1</code>", str(_html(context["voice"], text))))


def _html(voice: Voice, text: str) -> Markup:
    """The script rewrites every date in the browser's own zone, or within the class "due", as "in 3 days"."""

    def time(mark: re.Match[str]) -> str:
        return Markup('<time datetime="{}">{}</time>').format(iso(int(mark[1])), voice(when(int(mark[1]))))

    return Markup(re.sub(r"\0(\d+)\0", time, escape(_MarkingDates(voice.language, voice.zone)(text))))


@jinja2.pass_context
def _json(context: Context, value: object) -> Markup:
    return htmlsafe_json_dumps(value, lambda value: msgspec.json.encode(value, enc_hook=context["voice"]).decode())
