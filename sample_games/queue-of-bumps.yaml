# ann lands on bob, who is bumped onto cy, who is bumped onto a bead and clears it.
players: [ann, bob, cy]
setup:
  tokens: {ann: B5, bob: C7, cy: C6}
  beads: [C5]
turns:
  - {player: ann, card: move 3 obstruct, play: move C7 obstruct B2}
