"""Backgrounds. Each render function takes a drawing scale and returns a 1920x1080 picture."""
