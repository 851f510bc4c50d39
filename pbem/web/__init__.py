"""The page: a second way in, beside mail. Start reading at routes.py."""
