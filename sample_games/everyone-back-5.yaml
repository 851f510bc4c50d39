# ann goes round the bead on C9 and ends on D6. bob's way back is clear. cy walks down the ramp to D2.
players: [ann, bob, cy]
setup:
  tokens: {ann: C10, bob: B8, cy: R2}
  beads: [C9]
turns:
  - {player: ann, card: everyone back 5}
