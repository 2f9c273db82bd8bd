"""The activation systems: who acts next."""
