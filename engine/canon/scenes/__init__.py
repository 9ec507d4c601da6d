"""Who was there, and what they witnessed."""
