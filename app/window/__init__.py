"""The Qt window. `launch.run` opens it."""
