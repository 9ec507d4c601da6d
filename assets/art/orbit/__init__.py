"""The pictures of The Strawberry Count."""
