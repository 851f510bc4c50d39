"""Read a roster from a spreadsheet's or an address book's CSV file."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from bs4 import UnicodeDammit

from engine.errors import BadSetup, Error, counted, listed, quoted
from engine.words import MAX_NAME, fold
from pbem.addresses import mailbox_of, player_address
from pbem.errors import BadFile
from pbem.files.roster_columns import Columns, cell, columns_of, kind_of
from pbem.i18n.languages import language_called, languages
from pbem.people.roster import RosterRow, name_words, playable
from pbem.text import UNSAFE

MAX_ROWS = 20_000
MAX_BYTES = 16 * 2**20
MAX_COLUMNS = 1000
MAX_FULL_NAME = 200
FAULTS_SHOWN = 20
_SAMPLE = 100  # rows, in which the header and the first address are looked for
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_HEADER = "Put a row above the people that names the columns, such as Name,Email."
_NAMED = re.compile(r"([^<>]*)<([^<>]*)>")
_GARBLED = re.compile(r"[£¥¯³¹¼¾](?=[^\W\d])|(?<=[^\W\d])[³¹¾¿]")  # letters of Windows-1250, read as 1252

Line = tuple[int, list[str]]  # where a row begins, and its cells


def read_roster(path: Path) -> tuple[list[RosterRow], list[str]]:
    """Its people, and notes on what was passed over. If any row is bad, BadFile names them all."""
    lines = _lines(path, _text(path))
    header, body = _split(path, lines)
    if len(body) > MAX_ROWS:
        raise BadFile(f"{path} has more than the limit of {MAX_ROWS:,} rows: split it into several files.")
    columns = columns_of(header, [cells for _, cells in body[:_SAMPLE]])
    # An address book has several columns for mail, or numbers its one, and holds people who have only a phone.
    address_book = any(re.search(r"\d", cell(header, index)) for index in columns.addresses)
    rows, faults, unreachable = list[RosterRow](), list[str](), list[str]()
    chosen: dict[str, RosterRow] = {}
    for line, cells in body:
        if not any("@" in each for each in cells):
            if address_book:
                unreachable.append(str(line))
                continue
            if header and not any(cell(cells, index) for index in columns.of_a_person):  # only a number, or a total
                continue
        try:
            rows.append(row := _row(line, cells, header, columns))
            if _is_chosen(header, columns) and row.name:
                _require_same(row, chosen.setdefault(fold(row.name), row))
        except Error as error:
            faults.append(f"{path}, line {line}: {error}")
    if faults:
        more = [f"And {counted(len(faults) - FAULTS_SHOWN, 'more row')}."] if len(faults) > FAULTS_SHOWN else []
        raise BadFile("\n".join([*faults[:FAULTS_SHOWN], *more, "Nobody was imported."]))
    skipped = f"Left out {counted(len(unreachable), 'contact')} with no address: line {listed(unreachable, 'and')}."
    return rows, [*([skipped] if unreachable else []), *_guess(header, columns)]


def _is_chosen(header: list[str], columns: Columns) -> bool:
    """Whether the host wrote playing names. A plain Name beside Full name is only used as one where it can be."""
    return kind_of(cell(header, columns.playing)) == "playing"


def _require_same(row: RosterRow, first: RosterRow) -> None:
    if (mailbox_of(row.address), row.full_name) != (mailbox_of(first.address), first.full_name):
        raise BadSetup(f"line {first.line} has the playing name {row.name} too: change one of them.")


def _guess(header: list[str], columns: Columns) -> list[str]:
    labels = [quoted(cell(header, index)) for index in (columns.name, columns.first, columns.last) if index is not None]
    fix = "If that is wrong, head the right columns Name, or First name and Last name."
    return [f"Names were read from {listed(labels, 'and')}. {fix}"] if columns.guessed else []


def typed_row(text: str, language: str | None) -> RosterRow:
    name, equals, address = text.partition("=")
    if not equals:
        raise BadSetup(f"{quoted(text)} needs a name and an address: write it as ann=ann@example.org.")
    return _checked_row(_tidy(name), address.strip(), language or "")


def _checked_row(full_name: str, address: str, language: str = "", name: str | None = None, line: int = 0) -> RosterRow:
    if not address:
        raise BadSetup(f"{quoted(full_name)} has no mail address: add one, or take the row out.")
    address = player_address(address)
    if not name_words(full_name):
        raise BadSetup(f"{address} has no name: add one.")
    if len(full_name) > MAX_FULL_NAME or UNSAFE.search(full_name) or "\ufffd" in full_name:
        raise BadSetup(f"{quoted(full_name)} is too long for a name, or has unreadable characters: type it again.")
    if _GARBLED.search(full_name):
        raise BadSetup(f'{quoted(full_name)} has a garbled letter: save the file as "CSV UTF-8".')
    if re.search(r" (&|\+|/|and|und|et) ", full_name):
        raise BadSetup(f"{quoted(full_name)} looks like two people: give each a row. They may share the address.")
    spoken = language.partition(" (")[0]  # as in English (United States)
    try:
        return RosterRow(full_name, address, language_called(spoken) if language else None, name, line)
    except Error:
        raise BadSetup(f"{quoted(language)} is no language of ours: write {listed(languages())}, or nothing.") from None


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from None
    if data.startswith(_WORKBOOKS):
        raise BadFile(f"{path} is a workbook: open it, save it as CSV, and import that file.")
    if len(data) > MAX_BYTES:
        raise BadFile(f"{path} is larger than the limit of {MAX_BYTES >> 20} MB, or {MAX_ROWS:,} rows: split it.")
    return (data and UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup) or ""


def _lines(path: Path, text: str) -> list[Line]:
    """Excel's separator goes by locale. The right one sets the most addresses and headings in cells of their own."""

    def score(separator: str) -> int:
        rows = islice(csv.reader(io.StringIO(text[:100_000], newline=""), delimiter=separator), _SAMPLE)
        cells = (each.strip() for row in rows for each in row[:MAX_COLUMNS])
        return sum(bool(re.fullmatch(r"[^,;|\t@]+@[^,;|\t@]+", each) or kind_of(each)) for each in cells)

    return list(islice(_filled_rows(path, text, max(",;\t|", key=score)), MAX_ROWS + _SAMPLE + 1))


def _filled_rows(path: Path, text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            if "".join(row).strip():
                yield line, [_tidy(each) for each in row[:MAX_COLUMNS]]
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFile(f"{path}, line {line}: this is not CSV ({error}). Look for a stray quotation mark.") from None


def _tidy(text: str) -> str:
    """Without invisible marks, or the apostrophe that keeps a spreadsheet from taking text for a formula."""
    return text and re.sub(r"^'(?=[=+@-])|[\u200b\u200e\u200f\u202a-\u202e\ufeff]", "", " ".join(text.split()))


def _split(path: Path, lines: Sequence[Line]) -> tuple[list[str], list[Line]]:
    """The header, and the rows below it. What stands above is a title."""
    headings = [len({kind_of(each) for each in cells} - {None}) for _, cells in lines[:_SAMPLE]]
    addressed = [any("@" in each for each in cells) for _, cells in lines[:_SAMPLE]]
    headers = [index for index, found in enumerate(headings) if found and not addressed[index]]
    at = max(headers, key=headings.__getitem__, default=None)
    if at is not None and (headings[at] > 1 or not any(addressed[:at])):
        header = lines[at][1]
        body = [line for line in lines[at + 1 :] if line[1] != header]  # two lists may be pasted together
    else:
        start = next((n for n, (_, cells) in enumerate(lines) if "@" in "".join(cells) or sum(map(bool, cells)) > 1), 0)
        header, body = [], list(lines[start:])
        if len(body) > 1 and _heads(body[0][1], body[1][1]):
            header = body.pop(0)[1]
    if not any("@" in each for _, cells in body[:_SAMPLE] for each in cells):
        raise BadFile(f"{path} has no mail addresses. A roster is a CSV file with a row for each person. {_HEADER}")
    return header, body


def _heads(cells: list[str], below: list[str]) -> bool:
    """Whether it is a header in words that we do not know: above an address stands a word, and no mistyped address."""
    above = [cell(cells, index) for index, each in enumerate(below) if "@" in each]
    return bool(above) and "@" not in "".join(cells) and bool(re.fullmatch(r"[^\W\d][^.]*", above[0]))


def _row(line: int, cells: list[str], header: list[str], columns: Columns) -> RosterRow:
    address = next(filter(None, (cell(cells, index) for index in columns.addresses)), "")
    address, called = address.partition(" ::: ")[0], ""  # Google Contacts joins a person's addresses so
    if named := _NAMED.fullmatch(address):
        called, address = named[1].strip(' "'), named[2]
    playing = cell(cells, columns.playing)
    full_name = _full_name(cells, columns) or playing or _given_first(called)
    if not full_name and (columns.name, columns.first) == (None, None):
        raise BadSetup(f"no column is known to hold names. {'Head one Name.' if header else _HEADER}")
    if not header and "@" not in address:
        raise BadSetup(f"{quoted(address or full_name)} is not a mail address. Correct it. {_HEADER}")
    if playing and not playable(playing) and _is_chosen(header, columns):
        raise BadSetup(
            f"{quoted(playing)} cannot be a playing name: use one word of up to {MAX_NAME} letters, "
            "and no word of the game."
        )
    language, address = cell(cells, columns.language), address.removeprefix("mailto:")
    return _checked_row(full_name, address, language, playing if playable(playing) else None, line)


def _full_name(cells: list[str], columns: Columns) -> str:
    first, last, name = (cell(cells, index) for index in (columns.first, columns.last, columns.name))
    if first:
        return f"{first} {last or ('' if fold(first) == fold(name) else _without(first, name))}".strip()
    if last and not fold(name).endswith(f" {fold(last)}") and "," not in name:
        return f"{name} {last}".strip()
    return _given_first(name)


def _without(first: str, name: str) -> str:
    return " ".join(word for word in name.replace(",", " ").split() if word not in first.split())


def _given_first(name: str) -> str:
    """Mary Smith for "Smith, Mary", but "Tom Jones, Jr." is in order."""
    surname, comma, given = name.partition(",")
    return f"{given.strip()} {surname}" if comma and fold(given).strip(" .") not in ("jr", "sr", "") else name
