"""Lin Xiaoman, the travelling projectionist: her sprite, her backdrop and her cover."""
