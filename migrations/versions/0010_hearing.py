"""What the clocks must know of replies that may be on their way, and of players who stopped their mail."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("skipped", sa.Column("sender", sa.Text))
    op.add_column("skipped", sa.Column("arrived_after", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("skipped", sa.Column("outage", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "downloads",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_index("downloads_by_age", "downloads", ["at"])
    op.create_table(
        "lmtp_pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("catching_up", sa.Integer, nullable=False),
    )
    op.create_table(
        "reprieves",
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("offer", sa.Integer, nullable=False),
        sa.Column("since", sa.BigInteger, nullable=False),
    )
    # Two kinds of record were stored as if they were folders.
    op.execute(
        "INSERT INTO lmtp_pulse SELECT 1, fetched_at, 0 FROM folders WHERE account = 'lmtp' AND fetched_at IS NOT NULL"
    )
    op.execute(r"DELETE FROM folders WHERE account = 'lmtp' OR substr(account, length(account) - 5) = '/\Junk'")
