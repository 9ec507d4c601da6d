"""Sky, mountains, trees, rock and snow, shared by the outdoor scenes and the window views."""
