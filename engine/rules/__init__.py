"""The systems. Each module has a state slice, its events, deciders, and one `evolve`."""
