"""What the engine knows about Chinese and English. Nothing here knows about stories."""
