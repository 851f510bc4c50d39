"""Game files and board files."""
