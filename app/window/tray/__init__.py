"""What goes on beside the story: the scheduler, the tray icon, reminder cards and companion mode."""
