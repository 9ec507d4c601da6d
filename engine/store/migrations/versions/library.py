"""Covers, the bin, drafts and bookmarks."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, Text, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("stories", Column("cover", Text))
    op.add_column("stories", Column("binned_at", Text))
    op.add_column("stories", Column("draft", Text, nullable=False, server_default=""))
    op.add_column("stories", Column("reading_place", Text))
    op.add_column("stories", Column("chronicled", Integer, nullable=False, server_default="0"))
    op.create_index("nodes_by_parent", "nodes", ["parent"])
    op.create_index("endings", "nodes", ["story"], sqlite_where=text("ending IS NOT NULL"))
    op.create_table(
        "bookmarks",
        Column("node", Integer, ForeignKey("nodes.id"), primary_key=True),
        Column("label", Text, nullable=False),
    )
