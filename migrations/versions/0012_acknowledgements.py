"""When a person had the one mail that confirms a turn."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("persons", sa.Column("acknowledged_at", sa.BigInteger))
