"""A spreadsheet as rows. Each game reads its own effects."""
