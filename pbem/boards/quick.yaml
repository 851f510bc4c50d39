# A short hop to a small airfield, for a game of about 20 turns.
name: quick
board:
  map: |
    12  a a a .
    11  E E E p
    10  p p c p
     9  p c p p
     8  p p p p
     7  = = = .
     6  = = = .
     5  = = = .
     4  = = X .
     3  = = = .
     2  = = = .
     1  = = = .
  ramp: {squares: 2, joins: D9}
deck:
  move 3 hinder 1: 5
  move 4 hinder 2: 4
  move 5 hinder 2: 4
  move 6 hinder 3: 3
  move 3 obstruct: 3
  move 4 obstruct: 4
  move 5 obstruct: 3
  move 6 obstruct: 2
  everyone back 3: 1
  switch with first: 1
