"""Seasons, with no database: making the tables, scoring games, and ranking."""
