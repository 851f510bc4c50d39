"""Find out which column of a roster holds what."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Kind = Literal["address", "spare", "playing", "full", "name", "member", "first", "last", "language"]

_LABELS: dict[Kind, str] = {
    "playing": "playing name|plays as",
    "full": "full name|display name|nombre completo|nombre y apellidos?|nom complet|vollstandiger name|anzeigename",
    "first": "(first|given|fore|christian) ?name|first|vorname|prenom|nombre de pila|voornaam|fornamn|fornavn|imie",
    "last": "(last|family|sur) ?name|last|nachname|familienname|apellidos?|nom de famille|achternaam|cognome|nazwisko"
    "|sobrenome|efternamn|etternavn",
    # Beside a column of given names this is the surname, and beside one of surnames it is the given name.
    "name": "((your|player|member|contact)s? )?names?|nombre|nom|naam|nome|namn|navn",
    # This may as well hold a number, or a yes.
    "member": "players?|members?|person|jugador|joueur|spieler|participants?|participante|teilnehmer|mitglied|miembro"
    "|socio|membre",
    "language": "(preferred )?lang(uage)?|idioma|lengua|sprache|langue",
    "address": r"((your|primary|main) )?(e ?)?mail( ?\d)?( ?add?ress?e?s?| value)?( ?\d)?|address|courriel"
    "|adresse( de messagerie| e ?mail| mail| electronique)?|(direccion de )?correo( electronico)?",
    "spare": "(second(ary)?|other|alternat(e|ive)|home|work|personal) e ?mail( address)?",
}


class Columns(Struct, frozen=True):
    """Each is an index."""

    addresses: list[int]  # the first that is filled in counts
    first: int | None = None
    last: int | None = None
    name: int | None = None
    playing: int | None = None
    language: int | None = None
    guessed: bool = False  # no label says that these columns hold the names

    @property
    def of_a_person(self) -> list[int | None]:
        return [*self.addresses, self.first, self.last, self.name, self.playing]


def kind_of(label: str) -> Kind | None:
    bare = "".join(c for c in unicodedata.normalize("NFKD", label[:80].casefold()) if not unicodedata.combining(c))
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)|['\u2019]", "", bare)))
    return next((kind for kind, pattern in _LABELS.items() if re.fullmatch(pattern, words)), None)


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns:
    """`header` is empty if the file has none. Some cell of `rows` has an @."""
    kinds = [kind_of(label) for label in header]
    filled = [sum("@" in cell(row, index) for row in rows) for index in range(max(map(len, rows)))]
    labelled = [index for index, kind in enumerate(kinds) if kind == "address"]
    if not any(filled[index] for index in labelled if index < len(filled)):
        labelled = [filled.index(max(filled))]
    # "Address" is the postal one if the file has a column for mail as well.
    addresses = [
        index for index in labelled if cell(header, index).casefold() not in ("address", "adresse")
    ] or labelled
    addresses += [index for index, kind in enumerate(kinds) if kind == "spare" and index not in addresses]
    others = [index for index in range(len(filled)) if index not in addresses]
    if not header:
        words = [index for index in others if any(re.search(r"[^\W\d]", cell(row, index)) for row in rows)]
        return _names_in(words, rows, Columns(addresses))
    at = {kind: index for index, kind in reversed(list(enumerate(kinds)))}
    varied = [index for index in others if index < len(header) and _could_be_names(rows, index)]
    members = [index for index, kind in enumerate(kinds) if kind == "member" and not re.search("[?#]", header[index])]
    for index in filter(varied.__contains__, members):
        at.setdefault("name", index)
    if "full" in at and "name" in at and not at.keys() & {"first", "last", "playing"}:  # as pbem people --csv has it
        at["playing"] = at.pop("name")
    unknown = [index for index in varied if not kinds[index]]
    if not at.keys() & {"full", "name", "first"}:  # a form asks "What is your name?"
        for index, label in enumerate(header):
            if not kinds[index] and index not in addresses and "name" in map(kind_of, label.split()[:20]):
                at.setdefault("name", index)
    name = at.get("full", at.get("name"))
    columns = Columns(addresses, at.get("first"), at.get("last"), name, at.get("playing"), at.get("language"))
    if (name, columns.first, columns.playing) != (None, None, None):
        return columns
    proper = [i for i in unknown or members if not any(re.search(r"^[a-z]|\d", cell(row, i)) for row in rows)]
    return _names_in(proper[:1] if columns.last is not None else proper, rows, replace(columns, guessed=bool(proper)))


def _could_be_names(rows: Sequence[Sequence[str]], index: int) -> bool:
    """Most people have a word of their own there, and not a number, or the same yes."""
    people = [row for row in rows if any("@" in each for each in row)]
    words = {text for row in people if re.search(r"[^\W\d]", text := cell(row, index)) and "@" not in text}
    return 2 * len(words) > len(people)


def _names_in(words: Sequence[int], rows: Sequence[Sequence[str]], columns: Columns) -> Columns:
    """The first of these columns, and if it holds single words, the one beside it too."""
    if len(words) < 2 or words[1] != words[0] + 1 or any(" " in cell(row, words[0]) for row in rows):
        return replace(columns, name=next(iter(words), None))
    return replace(columns, first=words[0], last=words[1])


def cell(row: Sequence[str], index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""
