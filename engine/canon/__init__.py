"""From a novel to a cast. Every offset counts characters of a work's volumes, laid end to end."""
