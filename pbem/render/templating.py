"""The templates."""

from functools import cache
from pathlib import Path

import jinja2

from engine.phrases import phrase, plural

FOLDER = Path(__file__).parent / "templates"


@cache
def template(name: str) -> jinja2.Template:
    loader = jinja2.FileSystemLoader(FOLDER)
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(phrase=phrase, plural=plural)
    return environment.get_template(name)
