"""What any game by mail needs around its rules: seats, talk, clocks, votes and undo. No I/O."""
