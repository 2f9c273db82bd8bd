"""What can be on the display (`layouts`), and how it is drawn (`paint`)."""
