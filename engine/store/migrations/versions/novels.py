"""Novels, with their texts, their pictures and what was heard in their chapters."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "novels",
        Column("id", Text, primary_key=True),
        Column("title", Text, nullable=False),
        Column("seal", Text, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "novel_texts",
        _novel(),
        Column("volume", Integer, primary_key=True),
        Column("hash", Text, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "novel_pictures",
        _novel(),
        Column("hash", Text, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "novel_chapters",
        Column("novel", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("seal", Text, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )


def _novel() -> Column[str]:
    return Column("novel", Text, ForeignKey("novels.id"), primary_key=True)
