"""The files that people write: scenarios, spreadsheets and settings."""
