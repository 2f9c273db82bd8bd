"""Generates the wiring diagrams, the drilling template and the pictures of the case."""
