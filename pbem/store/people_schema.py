"""The tables of who plays, and where their mail goes."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from pbem.store.schema import game_column, metadata

# What is true of an address in every game. Wherever a column is called mailbox, it holds the normal form.
mailboxes = Table(
    "mailboxes",
    metadata,
    Column("mailbox", Text, primary_key=True),
    Column("stopped_at", BigInteger),
    Column("timezone", Text),
    Column("approached_at", BigInteger),  # set while its one invitation from a stranger is not accepted
    Column("known_at", BigInteger),  # when it was first seated or invited
    Column("started_at", BigInteger),  # when its last `stop` was lifted
    Column("stopped_every_tag_at", BigInteger),  # a `stop` from when all +tags were one mailbox
    Index("mailboxes_stopped", "stopped_at"),
)

persons = Table(
    "persons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("mailbox", Text),  # empty for a name alone, and null once forgotten
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("address", Text),  # as last spelt
    Column("moving_to", Text),  # an address that has yet to confirm
    Column("moving_at", BigInteger),
    Column("language", Text),  # null for the host's default
    Column("habits", Text),  # JSON: how their replies are read
    Column("absences", Text),  # JSON: they hold in games that begin meanwhile
    Column("acknowledged_at", BigInteger),  # when their first turn by mail was confirmed
    Index("persons_by_mailbox", "mailbox", "name_key", unique=True),
    Index("persons_by_name", "name_key"),
)

# Those whom the host has listed, with or without a seat. The two texts are as the host last gave them.
roster = Table(
    "roster",
    metadata,
    Column("person", Integer, ForeignKey("persons.id"), primary_key=True, autoincrement=False),
    Column("full_name", Text, nullable=False),
    Column("language", Text),
)

# Who has shared a game with whom, both ways round.
tablemates = Table(
    "tablemates",
    metadata,
    Column("person", Integer, ForeignKey("persons.id"), primary_key=True),
    Column("other", Integer, ForeignKey("persons.id"), primary_key=True),
)

seats = Table(
    "seats",
    metadata,
    game_column(primary_key=True),
    Column("player", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("address", Text),
    Column("address_key", Text),
    Column("told", Integer, nullable=False),  # the last event that this seat was mailed about
    Column("thread_root", Text),
    Column("thread_last", Text),
    Column("thread_reply", Text),  # the player's own mail that our next one follows
    Column("person", Integer, ForeignKey("persons.id")),  # null for a bot, and in an imported game
    Column("status", Text, nullable=False, server_default="over"),  # from the log: playing, autopilot or over
    Column("substitute", Text),  # the name of somebody whom the host has brought in to play this token
    Index("seats_by_person", "person", "status", "game"),
    Index("seats_by_name", "name_key"),
    Index("seats_by_address", "address_key"),
)

senders = Table(
    "senders",
    metadata,
    Column("mailbox", Text, primary_key=True),
    Column("sender", Text, primary_key=True),  # another mailbox, from which its owner may write
    Column("state", Text, nullable=False),  # asked, accepted or refused
    Column("asked_at", BigInteger, nullable=False),
    Column("unsigned", Integer, nullable=False, server_default="0"),  # its honest mail fails DMARC
    Index("senders_by_sender", "sender"),
)
