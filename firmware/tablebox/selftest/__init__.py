"""Trying each part of a box in turn, with the likely fix for any that fails."""
