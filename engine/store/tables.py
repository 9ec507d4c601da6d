"""The tables as they are today. Changing one takes a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

packs = Table(
    "packs",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("document", LargeBinary, nullable=False),
    # The version that new stories use. Older ones stay for the stories bound to them.
    Column("current", Boolean, nullable=False),
)

media = Table(
    "media",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

stories = Table(
    "stories",
    metadata,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("lang", Text, nullable=False),
    Column("current_node", Integer),
    Column("played_at", Text, nullable=False),
    # Orders the stories even when the wall clock stands still or goes back.
    Column("played_order", Integer, nullable=False),
    # The picture of the node where it was left.
    Column("cover", Text),
    Column("binned_at", Text),
    Column("draft", Text, nullable=False, server_default=""),
    Column("reading_place", Text),
    # The version of the notes that all its nodes have; see `engine.chronicle`.
    Column("chronicled", Integer, nullable=False, server_default="0"),
    # The version of its memories; see `engine.remembering.catching_up`.
    Column("remembered", Integer, nullable=False, server_default="0"),
    # While it is gaining them, the last node that has them.
    Column("remembered_to", Integer),
    # The newer pack that the player chose not to take up.
    Column("declined_pack", Text),
    # Whether it was left in daily life.
    Column("daily", Boolean, nullable=False, server_default="0"),
)

# Every pack version that some node of a story needs. Which is in force at a node is in its state.
bindings = Table(
    "bindings",
    metadata,
    Column("story", Text, ForeignKey("stories.id"), primary_key=True),
    Column("pack", Text, ForeignKey("packs.hash"), primary_key=True),
)

branches = Table(
    "branches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story", Text, ForeignKey("stories.id"), nullable=False),
    Column("parent", Integer, ForeignKey("branches.id")),
    # The branch shares its parent's nodes down to this depth.
    Column("fork_depth", Integer, nullable=False),
    Column("name", Text),
    sqlite_autoincrement=True,
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story", Text, ForeignKey("stories.id"), nullable=False),
    Column("parent", Integer, ForeignKey("nodes.id")),
    Column("branch", Integer, ForeignKey("branches.id"), nullable=False),
    Column("depth", Integer, nullable=False),
    Column("hash", Text, nullable=False),
    # These repeat what the body implies, so that a timeline needs no replay.
    Column("kind", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("time", Text, nullable=False),
    Column("place", Text, nullable=False),
    Column("ending", Text),
    Column("body", LargeBinary, nullable=False),
    Index("nodes_by_story", "story", "id"),
    Index("nodes_by_lineage", "branch", "depth", unique=True),
    Index("nodes_by_parent", "parent"),
    Index("endings", "story", sqlite_where=text("ending IS NOT NULL")),
    sqlite_autoincrement=True,
)

bookmarks = Table(
    "bookmarks",
    metadata,
    Column("node", Integer, ForeignKey("nodes.id"), primary_key=True),
    Column("label", Text, nullable=False),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    Column("node", Integer, ForeignKey("nodes.id"), primary_key=True),
    Column("seal", Text, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

annotations = Table(
    "annotations",
    metadata,
    Column("node", Integer, ForeignKey("nodes.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

spending = Table(
    "spending",
    metadata,
    Column("story", Text, ForeignKey("stories.id"), primary_key=True),
    # 0 is the whole story.
    Column("node", Integer, primary_key=True),
    Column("requests", Integer, nullable=False),
    Column("sent", Integer, nullable=False),
    Column("cached", Integer, nullable=False),
    Column("received", Integer, nullable=False),
    # How many of the requests had their tokens guessed.
    Column("estimated", Integer, nullable=False),
)


def _node() -> Column[int]:
    return Column("node", Integer, ForeignKey("nodes.id"), nullable=False)


# A memory's id, and every `at` below, is a place in the tree; see `engine.store.lineage`.
# `memory_search` is the FTS5 index of `terms`.
memories = Table(
    "memories",
    metadata,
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

memory_marks = Table(
    "memory_marks",
    metadata,
    *(Column(name, Integer, primary_key=True) for name in ("memory", "at")),
    *(Column(name, Text, primary_key=True) for name in ("who", "kind")),
    _node(),
    Column("time", Integer, nullable=False),
    Column("text", Text, nullable=False),
    Index("marks_by_kind", "kind", "who", "at"),
    sqlite_with_rowid=False,
)

memory_details = Table(
    "memory_details",
    metadata,
    Column("memory", Integer, primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("at", Integer, primary_key=True),
    _node(),
    *(Column(name, Text, nullable=False) for name in ("kind", "about", "value")),
    Column("gone", Boolean, nullable=False),
    Index("details_by_place", "at"),
    Index("details_by_slot", "slot", "at"),
    sqlite_with_rowid=False,
)

memory_vectors = Table(
    "memory_vectors",
    metadata,
    Column("model", Text, primary_key=True),
    Column("memory", Integer, primary_key=True),
    _node(),
    Column("vector", LargeBinary, nullable=False),
)

stretches = Table(
    "stretches",
    metadata,
    Column("at", Integer, primary_key=True),
    _node(),
    *(Column(name, Integer, nullable=False) for name in ("first_depth", "last_depth", "began", "ended")),
    *(Column(name, Text, nullable=False) for name in ("heading", "title")),
    Column("highlight", Integer),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    _node(),
    Column("attempts", Integer, nullable=False),
    Column("lease", Text, nullable=False),
    Column("leased_at", Integer, nullable=False),
    Index("jobs_by_node", "kind", "node", unique=True),
)

job_requests = Table(
    "job_requests",
    metadata,
    Column("day", Text, primary_key=True),
    Column("requests", Integer, nullable=False),
)

errands = Table(
    "errands",
    metadata,
    Column("id", Text, primary_key=True),
    Column("story", Text, ForeignKey("stories.id")),
    # The order in which they were closed.
    Column("closed", Integer),
    Column("seal", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

errand_outcomes = Table(
    "errand_outcomes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story", Text, ForeignKey("stories.id"), nullable=False),
    *(Column(name, Text, nullable=False) for name in ("text", "outcome")),
)

approaches = Table(
    "approaches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story", Text, ForeignKey("stories.id"), nullable=False),
    *(Column(name, Text, nullable=False) for name in ("subject", "words", "day")),
    Column("at", Integer, nullable=False),
)

novels = Table(
    "novels",
    metadata,
    Column("id", Text, primary_key=True),
    # It repeats the body's, so that a damaged novel can be named.
    Column("title", Text, nullable=False),
    Column("seal", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

novel_texts = Table(
    "novel_texts",
    metadata,
    Column("novel", Text, ForeignKey("novels.id"), primary_key=True),
    Column("volume", Integer, primary_key=True),
    Column("hash", Text, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

novel_pictures = Table(
    "novel_pictures",
    metadata,
    Column("novel", Text, ForeignKey("novels.id"), primary_key=True),
    Column("hash", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

# A cache; see `engine.novels.heard_cache`.
novel_chapters = Table(
    "novel_chapters",
    metadata,
    Column("novel", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seal", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
