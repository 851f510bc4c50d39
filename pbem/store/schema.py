"""The tables of games and their logs, which every command loads. A change to any table needs a revision in
migrations/, and a test holds the two equal.

Times are seconds since 1970.
"""

from typing import Any

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text

REVISION = "0016"

metadata = MetaData()


def game_column(*, primary_key: bool = False, nullable: bool = False) -> Column[Any]:
    return Column("game", Integer, ForeignKey("games.id"), primary_key=primary_key, nullable=nullable)


games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("language", Text),  # for newcomers who have none, or null for the host's default
    # The rest is a projection of the log.
    Column("seq", Integer, nullable=False),
    Column("hash", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("player", Text),
    Column("winner", Text),
    Column("since", BigInteger, nullable=False),
    Column("deadline_at", BigInteger),
    Column("due_at", BigInteger),
    Column("away", Text, nullable=False),
    Column("clock_at", BigInteger),  # the latest time that the present turn's clock has been told
    Index("games_by_clock", "clock_at"),
    Index("games_by_name", "name_key", unique=True),
    Index("games_by_due", "due_at"),
)

events = Table(
    "events",
    metadata,
    game_column(primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    Column("hash", Text, nullable=False),
    sqlite_with_rowid=False,
)

secrets = Table(
    "secrets",
    metadata,
    game_column(primary_key=True),
    Column("commitment", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)

# Kept once shown, so that a card's numbers outlive any change to the bots.
options = Table(
    "options",
    metadata,
    game_column(primary_key=True),
    Column("draw", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)
