"""Taking up a newer version of what a story was made from."""
