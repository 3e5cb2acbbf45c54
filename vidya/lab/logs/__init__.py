"""A row for each decision and for each life of a game, in CSV files or in memory."""
