"""The composed state, the event union, the one reducer, and the node that stores a turn."""
