"""Memories with their search index, and the jobs that consolidate them."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, LargeBinary, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("stories", Column("remembered", Integer, nullable=False, server_default="0"))
    op.add_column("stories", Column("remembered_to", Integer))
    op.add_column("stories", Column("declined_pack", Text))
    op.create_table(
        "memories",
        Column("id", Integer, primary_key=True),
        _node(),
        *(Column(name, Text, nullable=False) for name in ("source", "form", "speaker", "witnesses")),
        Column("time", Integer, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("place", "deed")),
        *(Column(name, Float, nullable=False) for name in ("felt", "mood")),
        Column("salience", Integer, nullable=False),
        *(Column(name, Boolean, nullable=False) for name in ("asks", "says_when")),
        *(Column(name, Text, nullable=False) for name in ("terms", "text")),
    )
    op.execute(
        "CREATE VIRTUAL TABLE memory_search USING fts5"
        "(terms, content=memories, content_rowid=id, tokenize=ascii, detail=none, columnsize=0)"
    )
    op.create_table(
        "memory_marks",
        *(Column(name, Integer, primary_key=True) for name in ("memory", "at")),
        *(Column(name, Text, primary_key=True) for name in ("who", "kind")),
        _node(),
        Column("time", Integer, nullable=False),
        Column("text", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("marks_by_kind", "memory_marks", ["kind", "who", "at"])
    op.create_table(
        "memory_details",
        Column("memory", Integer, primary_key=True),
        Column("slot", Text, primary_key=True),
        Column("at", Integer, primary_key=True),
        _node(),
        *(Column(name, Text, nullable=False) for name in ("kind", "about", "value")),
        Column("gone", Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("details_by_place", "memory_details", ["at"])
    op.create_index("details_by_slot", "memory_details", ["slot", "at"])
    op.create_table(
        "memory_vectors",
        Column("model", Text, primary_key=True),
        Column("memory", Integer, primary_key=True),
        _node(),
        Column("vector", LargeBinary, nullable=False),
    )
    op.create_table(
        "stretches",
        Column("at", Integer, primary_key=True),
        _node(),
        *(Column(name, Integer, nullable=False) for name in ("first_depth", "last_depth", "began", "ended")),
        *(Column(name, Text, nullable=False) for name in ("heading", "title")),
        Column("highlight", Integer),
    )
    op.create_table(
        "jobs",
        Column("id", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        _node(),
        Column("attempts", Integer, nullable=False),
        Column("lease", Text, nullable=False),
        Column("leased_at", Integer, nullable=False),
    )
    op.create_index("jobs_by_node", "jobs", ["kind", "node"], unique=True)
    op.create_table(
        "job_requests", Column("day", Text, primary_key=True), Column("requests", Integer, nullable=False)
    )


def _node() -> Column[int]:
    return Column("node", Integer, ForeignKey("nodes.id"), nullable=False)
