"""Objects shaded by hand, in centimetres around their own origin, for any scene to place."""
