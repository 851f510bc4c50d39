"""The game of Frustration: pure rules, with no I/O, clock, randomness, SQL or mail."""
