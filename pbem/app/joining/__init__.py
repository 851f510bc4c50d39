"""Join links: `hosting` opens them, `asking` answers a `join`, and `seating` acts on the yes."""
