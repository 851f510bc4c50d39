# Ending your own move exactly on the exit square, D5, takes you on to R1.
# bob follows ann there and bumps her back to D5, where she rests.
players: [ann, bob, cy]
setup:
  tokens: {ann: D3, bob: C3, cy: D4}
turns:
  - {player: ann, card: move 2 obstruct, play: move D5 obstruct B9}
  - {player: bob, card: move 3 obstruct, play: move D5 obstruct C9}
  - {player: cy, card: move 2 obstruct, play: move D6 obstruct D9}  # passing over the exit does nothing
  - {player: ann, card: move 2 hinder 1}
