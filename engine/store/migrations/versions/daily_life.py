"""Errands, and the record of her speaking first."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("stories", Column("daily", Boolean, nullable=False, server_default="0"))
    # It was always 0. A branch's offset is in its state, where an exported story keeps it.
    op.drop_column("branches", "clock_offset")
    op.create_table(
        "errands",
        Column("id", Text, primary_key=True),
        Column("story", Text, ForeignKey("stories.id")),
        Column("closed", Integer),
        Column("seal", Text, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "errand_outcomes",
        Column("id", Integer, primary_key=True),
        _story(),
        *(Column(name, Text, nullable=False) for name in ("text", "outcome")),
    )
    op.create_table(
        "approaches",
        Column("id", Integer, primary_key=True),
        _story(),
        *(Column(name, Text, nullable=False) for name in ("subject", "words", "day")),
        Column("at", Integer, nullable=False),
    )


def _story() -> Column[str]:
    return Column("story", Text, ForeignKey("stories.id"), nullable=False)
