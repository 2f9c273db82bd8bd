"""Showing odds: variants to compare, tables and charts."""
