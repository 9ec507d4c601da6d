"""Resource schemas, conditions, loading and validation. A pack is data and never runs."""
