# Road works, two car parks and a long terminal, for a game of about 85 turns.
name: long
board:
  map: |
    38  . a a a . .
    37  . a a a . .
    36  . a a a . .
    35  a a a a a .
    34  a a a a a .
    33  p E p E p p
    32  p p p p c p
    31  p c p c p p
    30  p p p p p p
    29  c p c p c p
    28  p p p p p p
    27  . = = = = .
    26  . = = = = .
    25  . = = = = .
    24  . . = = . .
    23  . . = = . .
    22  . = = = = .
    21  . = = = = .
    20  . = = = = .
    19  p p p p p p
    18  p c p c p p
    17  p p p p c p
    16  c p c p p p
    15  p p p p p p
    14  . = = = = .
    13  . = = = = .
    12  . = = = = .
    11  . = = = = .
    10  . = = = = .
     9  . = = = = .
     8  . = = = X .
     7  . = = = = .
     6  . = = = = .
     5  . = = = = .
     4  . = = = = .
     3  . = = = = .
     2  . = = = = .
     1  . = = = = .
  ramp: {squares: 6, joins: F19}
deck:
  move 2 hinder 1: 5
  move 3 hinder 1: 6
  move 4 hinder 2: 6
  move 5 hinder 2: 6
  move 6 hinder 3: 6
  move 8 hinder 4: 2
  move 2 obstruct: 5
  move 3 obstruct: 6
  move 4 obstruct: 6
  move 5 obstruct: 6
  move 6 obstruct: 6
  move 8 obstruct: 2
  everyone back 5: 2
  switch with first: 2
  switch with last: 2
