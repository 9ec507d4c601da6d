"""Objects shaded by hand, around their own origin, in centimetres unless the file says otherwise."""
