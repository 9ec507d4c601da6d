"""The tables as they are today. Changing one takes a migration."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, LargeBinary, MetaData, Table, Text, text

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
    # Seconds by which the branch's daily life lags the wall clock.
    Column("clock_offset", Integer, nullable=False),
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
