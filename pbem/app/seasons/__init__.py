"""Run seasons: their members, their rounds, and what everybody is told."""
