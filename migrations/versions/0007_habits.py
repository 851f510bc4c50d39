"""A person's language, habits and absences, and when a mailbox was first known and last started."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("persons", sa.Column("language", sa.Text))
    op.add_column("persons", sa.Column("habits", sa.Text))
    op.add_column("persons", sa.Column("absences", sa.Text))
    op.add_column("mailboxes", sa.Column("known_at", sa.BigInteger))
    op.add_column("mailboxes", sa.Column("started_at", sa.BigInteger))
