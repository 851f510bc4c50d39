"""Join links: `hosting` opens them, `requests` answers a `join`, and `seating` acts on the yes."""
