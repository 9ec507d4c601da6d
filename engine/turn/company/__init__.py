"""Turns in which several characters have a mind."""
