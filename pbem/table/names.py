"""The words that cannot be a player's name."""

# It never grows, since stored games have their names, and an audit checks them.
RESERVED = frozenset(
    "agree autopilot away back block board bot days export help hinder log move obstruct option preview quiet refuse "
    "resign rules say stay switch undo until".split()
)
