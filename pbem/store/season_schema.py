"""The tables of seasons."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from pbem.store.schema import game_column, metadata

seasons = Table(
    "seasons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("terms", Text, nullable=False),  # JSON
    Column("watch", Text, nullable=False),  # the token of its page, which every round's mail repeats
    Column("status", Text, nullable=False),
    Column("round", Integer, nullable=False),  # the last whose tables are made
    Column("version", Integer, nullable=False),  # it rises with each change that a round's tables must allow for
    Column("bulletin", Integer, nullable=False),  # it rises each time that every member is owed a mail
    Column("pending", Integer, nullable=False),  # 1 while games are still to be begun, or members to be told
    Column("crowned", Text),  # the champion that members were told of, or "" if there was none
    Column("schedule", Text),  # JSON: the tables of the rounds to come, which hold while the same people play
    Index("seasons_by_name", "name_key", unique=True),
)

season_members = Table(
    "season_members",
    metadata,
    Column("season", Integer, ForeignKey("seasons.id"), primary_key=True),
    Column("name_key", Text, primary_key=True),
    Column("name", Text, nullable=False),  # no two in a season are alike
    Column("person", Integer, ForeignKey("persons.id"), nullable=False),
    Column("entered", Integer, nullable=False),  # 0 once dropped, and for a substitute
    Column("excused", Integer, nullable=False),  # games missed up to this round no longer keep them out
    Column("told", Integer, nullable=False),  # the last bulletin that they were sent
    Index("season_members_by_person", "person"),
)

season_games = Table(
    "season_games",
    metadata,
    Column("season", Integer, ForeignKey("seasons.id"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("players", Text, nullable=False),  # JSON: members' names, in the order of play
    game_column(nullable=True),  # null until it has begun
    Column("story", Text),  # JSON: a finished game's best moment, worked out from its log when first needed
    Index("season_games_by_game", "game", unique=True),
)

# A projection of the logs. A game in play has no rows, and one that was called off has rows with no place.
season_results = Table(
    "season_results",
    metadata,
    game_column(primary_key=True),
    Column("player", Text, primary_key=True),
    Column("member", Text, nullable=False),  # who is credited: the player, or a substitute
    Column("place", Integer),
    Column("points", Double, nullable=False),
    Column("won", Integer, nullable=False),
    Column("lead", Double, nullable=False),
    Column("missed", Integer, nullable=False),
    Column("gone", Text),  # "resigned" or "bot"
)
