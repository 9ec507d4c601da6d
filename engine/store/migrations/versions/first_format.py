"""The first save format."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "packs",
        Column("hash", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("document", LargeBinary, nullable=False),
        Column("current", Boolean, nullable=False),
    )
    op.create_table(
        "media",
        Column("hash", Text, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "stories",
        Column("id", Text, primary_key=True),
        Column("title", Text, nullable=False),
        Column("lang", Text, nullable=False),
        Column("current_node", Integer),
        Column("played_at", Text, nullable=False),
        Column("played_order", Integer, nullable=False),
    )
    op.create_table(
        "bindings",
        Column("story", Text, ForeignKey("stories.id"), primary_key=True),
        Column("pack", Text, ForeignKey("packs.hash"), primary_key=True),
    )
    op.create_table(
        "branches",
        Column("id", Integer, primary_key=True),
        Column("story", Text, ForeignKey("stories.id"), nullable=False),
        Column("parent", Integer, ForeignKey("branches.id")),
        Column("fork_depth", Integer, nullable=False),
        Column("name", Text),
        Column("clock_offset", Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "nodes",
        Column("id", Integer, primary_key=True),
        Column("story", Text, ForeignKey("stories.id"), nullable=False),
        Column("parent", Integer, ForeignKey("nodes.id")),
        Column("branch", Integer, ForeignKey("branches.id"), nullable=False),
        Column("depth", Integer, nullable=False),
        Column("hash", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("summary", Text, nullable=False),
        Column("time", Text, nullable=False),
        Column("place", Text, nullable=False),
        Column("ending", Text),
        Column("body", LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("nodes_by_story", "nodes", ["story", "id"])
    op.create_index("nodes_by_lineage", "nodes", ["branch", "depth"], unique=True)
    op.execute(
        "CREATE TRIGGER nodes_never_change BEFORE UPDATE ON nodes"
        " BEGIN SELECT RAISE(ABORT, 'nodes never change'); END"
    )
    op.create_table(
        "checkpoints",
        Column("node", Integer, ForeignKey("nodes.id"), primary_key=True),
        Column("seal", Text, nullable=False),
        Column("state", LargeBinary, nullable=False),
    )
    op.create_table(
        "annotations",
        Column("node", Integer, ForeignKey("nodes.id"), primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "spending",
        Column("story", Text, ForeignKey("stories.id"), primary_key=True),
        Column("node", Integer, primary_key=True),
        Column("requests", Integer, nullable=False),
        Column("sent", Integer, nullable=False),
        Column("cached", Integer, nullable=False),
        Column("received", Integer, nullable=False),
        Column("estimated", Integer, nullable=False),
    )
