"""What every character is drawn with: the canvas, cloth and hands."""
