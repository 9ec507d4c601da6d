"""The picture behind every screen: background, sprites and weather."""
