"""Putting a built Tablebox to work on a Pi, and taking it off again."""
