"""The parts of the sheets that look back over a branch: backlog, belongings and relationship."""
