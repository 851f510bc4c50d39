"""What `help` and `rules` say."""

from engine.phrases import phrase
from pbem.table.rules import MAX_DAYS_AWAY

GOAL = phrase(
    "Race along the road, through the car park and into the airport. The first to reach the plane gets its last seat. "
    "Each turn you draw a card, move, and get in a rival's way."
)

HELP = (
    # Translators: in this file's lines about commands, leave what is in backticks as it is. After each command, add
    # your language's own word for it in round brackets, as its table in pbem/language has it: `undo` (deshacer).
    phrase("By mail, say what you want in plain words. Or use these, one to a line."),
    phrase("`option 1`, or just its number, plays a suggested turn."),
    phrase("`move B7 hinder NAME C3` plays a hinder card. Leave out the last square to push them as far as you can."),
    phrase("`move B7 obstruct C9` plays an obstruct card."),
    phrase("`switch NAME` or `stay` plays a switch card."),
    phrase("`preview option 1`, or any turn after that word, shows the result without playing it."),
    phrase("`board`, `log`, `rules`, `replay`, `audit` and `export` are answered to you alone."),
    phrase("`say good luck` talks to the table, and `nudge` reminds whoever it is waiting for."),
    phrase(
        "`undo` asks to take your last turn again, and `undo to turn 12` to go back to just before that turn. "
        "The others answer `agree` or `refuse`."
    ),
    phrase(
        "`away 5 days`, `away until Monday` or `away 3 to 10 March` pauses your clock for up to {most} days; "
        "`back` restarts it.",
        most=MAX_DAYS_AWAY,
    ),
    phrase("`autopilot on` lets a bot play for you until `autopilot off`. `resign` does so for good."),
    phrase("`quiet on` mails you only when you are needed; `quiet off` mails you every turn."),
    phrase("`rematch` invites the same table again. It can set terms, as in `rematch on quick, 3 days a turn`."),
    phrase("`standings` shows the results of those you have played with, and `season` your season's table."),
    phrase("`host: TEXT` writes to the host alone."),
    phrase("`language es` changes the language that I write in, and takes its name too."),
    phrase("`timezone Europe/Oslo` makes your dates local."),
    phrase("By mail only:"),
    phrase(
        "If you add other words to a choice, I ask first. Answer `always` to have them passed on as talk from then on; "
        "`ask first` goes back to asking."
    ),
    phrase("`games` lists your games, and `new with NAME and a bot` starts another, which can set terms too."),
    phrase("`join CODE` takes an open seat or enters a season."),
    phrase("`address NEW` moves your seats to another address."),
    phrase("`stop` ends all mail to you, and after three days bots play on; `start` lets it come again."),
)

RULES = (
    GOAL,
    phrase(
        "Move N: take exactly N steps forward or sideways, never diagonally, onto a parked car, across a black line, "
        "or onto a square twice. You may pass through tokens. The plane needs no exact count."
    ),
    phrase("Beads: entering a bead ends any movement there, and the bead is removed."),
    phrase("Bumps: land on a token and it is bumped one step towards START, where it may bump the next."),
    phrase("The ramp: end your own move exactly on the exit square and you go on to R1, a short cut."),
    phrase(
        "Hinder N, after your move: take a rival exactly N steps in any directions, ending farther from the plane. "
        "You must, if anybody can be hindered."
    ),
    phrase("Obstruct, after your move: put a bead on any square with no token or bead."),
    phrase('"Everyone back 5": every token walks five steps towards START, going round beads where it can.'),
    phrase(
        '"Switch with first": you may swap squares with the leader. "Switch with last": you must swap with whoever '
        "is last. If you hold that place yourself, nothing happens."
    ),
    phrase("When the deck runs out, all the cards are shuffled again."),
)
