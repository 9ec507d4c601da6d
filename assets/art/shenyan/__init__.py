"""Shen Yan, the weather observer: his layers, his summit and his cover."""
