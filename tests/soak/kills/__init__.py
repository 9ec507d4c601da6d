"""Kills a process in the middle of its work: `python -m tests.soak.kills`. Not on Windows."""
