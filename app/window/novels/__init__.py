"""Step into a novel: the shelf, and the wizard that turns a book into people to talk with."""
