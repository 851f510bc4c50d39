"""Games, their logs, and the secrets and options kept beside them."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, exists, select, update

from engine.commands import Option
from engine.errors import Refused, did_you_mean, quoted
from engine.phrases import phrase
from engine.words import fold
from pbem.errors import Conflict, NotFound
from pbem.log.entries import Record
from pbem.store.database import Transaction
from pbem.store.schema import events, games, options, secrets
from pbem.store.statements import inserting, inserting_if_absent, matching, updating
from pbem.table.summary import Summary
from pbem.text import printable


class GameRef(Struct, frozen=True):
    id: int
    name: str


_REF = select(games.c.id, games.c.name)
_BY_NAME = _REF.where(matching(games, "name_key"))
_LOCK = select(games.c.id).where(matching(games, "id")).with_for_update(key_share=True)
_RECENT = _REF.order_by(games.c.id.desc()).limit(5000)
_ALL = _REF.order_by(games.c.id)
_BY_ID = _REF.where(matching(games, "id"))
_DUE = _REF.where(games.c.due_at <= bindparam("now")).order_by(games.c.due_at)
_AHEAD = _REF.where(games.c.clock_at > bindparam("moment"))
_INSERT = inserting_if_absent(games)
_SUMMARY = select(*(games.c[name] for name in Summary.__struct_fields__)).where(matching(games, "id"))
_PROJECT = updating(games, Summary.__struct_fields__, by=("id",))
_ADVANCE = _PROJECT.where(
    exists().where(
        events.c.game == games.c.id,
        *(events.c[name] == bindparam(f"last_{name}") for name in ("seq", "body", "hash")),
    )
)
_RECORDS = (
    select(events.c.body, events.c.hash)
    .where(matching(events, "game"), events.c.seq >= bindparam("first"))
    .order_by(events.c.seq)
)
_APPEND = inserting_if_absent(events)
_SECRETS = select(secrets.c.commitment, secrets.c.secret).where(matching(secrets, "game"))
_KEEP_SECRET = inserting(secrets)
_OPTIONS = select(options.c.body).where(matching(options, "game", "draw"))
_KEEP_OPTIONS = inserting_if_absent(options)


def find(tx: Transaction, name: str) -> GameRef:
    if row := tx.row(_BY_NAME, name_key=fold(printable(name))):
        return GameRef(*row)
    hint = did_you_mean(name, (known for _, known in tx.rows(_RECENT))) or "See pbem games."
    raise NotFound(f"There is no game called {quoted(name)}. {hint}")


def name_taken(tx: Transaction, name: str) -> bool:
    return tx.row(_BY_NAME, name_key=fold(name)) is not None


def by_id(tx: Transaction, game: int) -> GameRef:
    return GameRef(*tx.rows(_BY_ID, id=game)[0])


def lock(tx: Transaction, game: int) -> None:
    """Makes PostgreSQL's writers to one game take turns, as all of SQLite's do."""
    tx.rows(_LOCK, id=game)


def set_language(tx: Transaction, game: int, language: str) -> None:
    tx.run(update(games).where(games.c.id == game).values(language=language))


def language_of(tx: Transaction, game: int) -> str | None:
    language: str | None = tx.rows(select(games.c.language).where(games.c.id == game))[0][0]
    return language


def every_game(tx: Transaction) -> list[GameRef]:
    return [GameRef(*row) for row in tx.rows(_ALL)]


def unfinished(tx: Transaction) -> list[GameRef]:
    return [GameRef(*row) for row in tx.rows(_ALL.where(games.c.status.in_(("active", "halted"))))]


def due(tx: Transaction, now: int) -> list[GameRef]:
    return [GameRef(*row) for row in tx.rows(_DUE, now=now)]


def clocks_set_after(tx: Transaction, moment: int) -> list[GameRef]:
    return [GameRef(*row) for row in tx.rows(_AHEAD, moment=moment)]


def add(tx: Transaction, name: str, summary: Summary) -> GameRef:
    if not tx.run(_INSERT, name=name, name_key=fold(name), **asdict(summary)):
        raise Refused(phrase("There is already a game called {game}: choose another name.", game=find(tx, name).name))
    return find(tx, name)


def summary(tx: Transaction, game: int) -> Summary:
    return Summary(*tx.rows(_SUMMARY, id=game)[0])


def project(tx: Transaction, game: int, summary: Summary) -> None:
    """This locks the game too."""
    tx.run(_PROJECT, at_id=game, **asdict(summary))


def advance(tx: Transaction, game: int, summary: Summary, seq: int, last: Record) -> None:
    """The same, for a change that was decided from `last`, which must still be stored as event `seq`."""
    if not tx.run(_ADVANCE, at_id=game, last_seq=seq, last_body=last[0], last_hash=last[1], **asdict(summary)):
        raise Conflict(f"Event {seq} is no longer the one that was read. Nothing was stored: try again.")


def records(tx: Transaction, game: int, first: int = 1) -> list[Record]:
    return tx.rows(_RECORDS, game=game, first=first)


def append(tx: Transaction, game: int, first: int, new: Sequence[Record]) -> None:
    """The key (game, seq) is the check that the log still ends just before `first`."""
    rows = [{"game": game, "seq": seq, "body": body, "hash": digest} for seq, (body, digest) in enumerate(new, first)]
    if tx.run_many(_APPEND, rows) != len(rows):
        raise Conflict(f"Event {first} was written by somebody else. Nothing was stored: try again.")


def secrets_of(tx: Transaction, game: int) -> dict[str, str]:
    return dict(tx.rows(_SECRETS, game=game))


def keep_secrets(tx: Transaction, game: int, new: Mapping[str, str]) -> None:
    for commitment, secret in new.items():
        tx.run(_KEEP_SECRET, game=game, commitment=commitment, secret=secret)


def options_of(tx: Transaction, game: int, draw: int) -> list[Option]:
    row = tx.row(_OPTIONS, game=game, draw=draw)
    return msgspec.json.decode(row[0], type=list[Option]) if row else []


def keep_options(tx: Transaction, game: int, draw: int, offered: list[Option]) -> list[Option]:
    """Returns the options that stand, which are another writer's if it came first."""
    kept = tx.run(_KEEP_OPTIONS, game=game, draw=draw, body=msgspec.json.encode(offered).decode())
    return offered if kept else options_of(tx, game, draw)
