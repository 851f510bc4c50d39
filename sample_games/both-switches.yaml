# ann may swap with the leader, and does. bob must swap with the last, and chooses between two who tie.
players: [ann, bob, cy, di]
setup:
  tokens: {ann: B6, bob: B9, cy: A17, di: C7}
turns:
  - {player: ann, card: switch with first, play: switch cy}
  - {player: bob, card: switch with last, play: switch di}
