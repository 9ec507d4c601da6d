"""Memory as pure functions: what a turn leaves, how it fades, and how it is ranked."""
