"""Values that hold phrases, as JSON, so that they can be worded long after they were made."""

from typing import Any, TypeVar

import msgspec

from engine.phrases import Phrase, verbatim

T = TypeVar("T")


def to_json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=_stored).decode()


def from_json(text: str, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind, dec_hook=lambda _, stored: verbatim(_restored(stored)))


def _stored(said: Phrase) -> object:
    return str(said) if said.form == "verbatim" else [str(said), said.form, said.parts]


def _restored(stored: Any) -> Any:
    match stored:
        case [english, form, parts]:
            return Phrase(english, form, tuple(map(_restored, parts)))
        case dict(fields):
            return {name: _restored(value) for name, value in fields.items()}
    return stored
