"""What the buttons, the dial and the tags do, page by page."""
