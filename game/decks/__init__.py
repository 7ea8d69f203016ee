"""A deck as a file that people edit: a spreadsheet or JSON in, rows out. Each game reads its own rows."""
