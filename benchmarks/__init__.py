"""Measurements. docs/figures.md has the current results and how to read them."""
