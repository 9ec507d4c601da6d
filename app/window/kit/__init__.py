"""The controls and drawing that every screen is made of."""
