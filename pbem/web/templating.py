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

TIME = "\0"  # in a phrase's field, for the filter `timed` to fill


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
    environment.filters |= {"coded": _coded, "timed": _timed, "json": _json, "moment": from_iso}
    environment.globals |= {"phrase": phrase, "plural": plural, "all_of": all_of, "TIME": TIME}
    environment.globals |= {"languages": languages, "own_name": own_name}
    return environment


@jinja2.pass_context
def _worded(context: Context, value: object) -> object:
    return context["voice"](value) if isinstance(value, Phrase) else value


@jinja2.pass_context
def _coded(context: Context, text: str) -> Markup:
    """Words in `backticks` are a command."""
    return Markup(re.sub(r"`([^`]*)`", r"<code>\1</code>", str(escape(context["voice"](text)))))


@jinja2.pass_context
def _timed(context: Context, text: str, moment: int, style: str = "") -> Markup:
    """The script rewrites the time in the browser's own zone. With the style "ahead", as "in 3 days"."""
    voice = context["voice"]
    time = Markup('<time datetime="{}" class="{}">{}</time>').format(iso(moment), style, voice(when(moment)))
    return escape(voice(text)).replace(TIME, time)


@jinja2.pass_context
def _json(context: Context, value: object) -> Markup:
    return htmlsafe_json_dumps(value, lambda value: msgspec.json.encode(value, enc_hook=context["voice"]).decode())
