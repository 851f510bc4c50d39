"""Bots: pure functions of a position and a seed. A State holds only what every player can see."""
