"""Through which link each pairing code was asked for."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("pairing_codes", sa.Column("door", sa.Text))
