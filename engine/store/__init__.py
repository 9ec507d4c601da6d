"""The SQLite file. Everything here blocks, and belongs on one thread."""
