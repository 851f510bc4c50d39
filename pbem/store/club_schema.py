"""The tables of join links, group chats, and messages to the host.

Wherever a column is called inbox, it holds an address's normal form with no +tag, since limits count over all tags.
"""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from pbem.store.people_schema import persons
from pbem.store.schema import game_column, metadata
from pbem.store.season_schema import seasons

join_links = Table(
    "join_links",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", Text, nullable=False),  # as it is, so that the host can be shown it again
    Column("name", Text, nullable=False),  # of the game or season
    Column("name_key", Text, nullable=False),  # its id instead, once a newer link has the name
    Column("terms", Text, nullable=False),  # JSON
    Column("size", Integer),  # null for a season
    Column("season", Integer, ForeignKey(seasons.c.id)),
    Column("expires_at", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("issue", Integer, nullable=False),  # codes are numbered as they are made, over all links
    Column("flooded_at", BigInteger),  # when a day's limit on questions to strangers was first reached
    Index("join_links_by_code", "code", unique=True),
    Index("join_links_by_name", "name_key", unique=True),
)

join_seats = Table(
    "join_seats",
    metadata,
    Column("id", Integer, primary_key=True),  # the order of play
    Column("link", Integer, ForeignKey("join_links.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("person", Integer, ForeignKey(persons.c.id)),  # null for a bot
    Column("ticket", Text),  # see TakeSeat. Null if the host gave the seat
    Column("removed", Integer, nullable=False),  # by the host, so the link no longer works for them
    Index("join_seats_by_link", "link"),
)

# Strangers whose `join` is not confirmed, and so may be forged. They are in no other table of people.
join_requests = Table(
    "join_requests",
    metadata,
    Column("inbox", Text, primary_key=True),  # for a join that is held, then a space and the link's id
    Column("address", Text, nullable=False),
    Column("full_name", Text, nullable=False),
    Column("link", Integer, ForeignKey("join_links.id"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("mailed", Integer, nullable=False),  # see JoinRequest
    Column("last_issue", Integer, nullable=False),  # the newest code that there was then
    Index("join_requests_by_link", "link", "at"),
)

host_messages = Table(
    "host_messages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("sent_at", BigInteger, nullable=False),
    Column("inbox", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("game", Text),
    Column("text", Text),  # null if it was mailed or has been cleared, when the row only counts towards the limits
)

chats = Table(
    "chats",
    metadata,
    game_column(primary_key=True),
    Column("url", Text, nullable=False),  # a secret
    Column("language", Text),  # null for the host's default
)

chat_outbox = Table(
    "chat_outbox",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("url", Text, nullable=False),
    Column("about", Text, nullable=False),  # the game's or season's name
    Column("kind", Text, nullable=False),  # turn, result or table
    Column("lines", Text, nullable=False),  # JSON: phrases
    Column("language", Text),
    Column("queued_at", BigInteger, nullable=False),
    Column("next_at", BigInteger, nullable=False),  # a claim is a next_at in the future
    Column("attempts", Integer, nullable=False),
    sqlite_autoincrement=True,  # so that a newer post never has the id of one that is being sent
)
