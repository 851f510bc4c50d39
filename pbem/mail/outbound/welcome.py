"""What a newcomer is told: the welcome in a game's first mail, and each thing in the first mail where it comes up."""

from engine import events as g
from engine.cards import card_named
from engine.phrases import Phrase, all_of, phrase, sentences
from pbem.app.notices import Listing
from pbem.log.lineage import in_effect
from pbem.mail.outbound import topics
from pbem.mail.outbound.letter import HOW_TO_STOP, Letter, LetterContext
from pbem.mail.outbound.queue import invited
from pbem.times import span

LESSONS_UNTIL_TURN = 100  # so that a long game is not searched for each mail
_LESSONS = {
    "obstruct": phrase(
        "A bead is a roadblock. The first token to step on it stops there, and the bead is gone. "
        "That goes for your own beads too."
    ),
    "hinder": phrase(
        "To hinder is to push a rival's token away from the plane, by as many steps as the card says. "
        "You must, if anybody can be pushed."
    ),
    "bump": phrase("A token that is landed on gets bumped one step back."),
}


def add_welcome(letter: Letter, context: LetterContext) -> None:
    if context.notice.returning:
        letter.notes.append(_seating(context))
        return
    table = context.history.table
    letter.notes.insert(0, sentences(_invitation(context), _seating(context)))
    letter.offers_languages = True
    how = [
        phrase(
            "It is all played by mail, with no password. On your turn, you draw a card and get a mail with a few "
            "turns to choose from. Reply with the number of one, or tap it and press Send."
        ),
        phrase("You have {time} for each turn, and after that a bot plays it.", time=span(table.deadline))
        if table.deadline
        else phrase("There is no deadline."),
        phrase("Reply with `rules` for the rules, or with `say hello` to talk to the table."),
        sentences(phrase("Not for you? `resign` leaves this game to a bot."), HOW_TO_STOP),
    ]
    if not letter.calls and not table.seats[context.player].quiet:
        how.insert(1, phrase("You hear of every turn. For only your own, reply with `quiet on`."))
    (letter.below if letter.calls else letter.above).append(Listing(phrase("How it works"), how))


def _invitation(context: LetterContext) -> Phrase:
    inviter = context.inviter or context.settings.host_name
    if inviter in context.seats:
        return phrase("Here is the game that you asked for: a race for the last seat on a plane.")
    if inviter:
        return phrase("{name} has invited you to Frustration, a race for the last seat on a plane.", name=inviter)
    return phrase("Your host has invited you to Frustration, a race for the last seat on a plane.")


def _seating(context: LetterContext) -> Phrase:
    history, names = context.history, all_of(context.seats)
    others = [player for player in history.players if player not in context.seats]
    rivals = all_of(phrase("{player} (a bot)", player=p) if history.table.seats[p].bot else p for p in others)
    if others and context.contact.substitute:
        return phrase(
            "You play {player}'s token, against {rivals}. The board keeps that name, and the result counts as yours.",
            player=context.player,
            rivals=rivals,
        )
    if not others:
        return phrase("You have seats, as {names}.", names=names)
    if context.you:
        return phrase("You have a seat, as {name}, against {rivals}.", name=context.you, rivals=rivals)
    return phrase("You have seats, as {names}, against {rivals}.", names=names, rivals=rivals)


def add_lessons(letter: Letter, context: LetterContext) -> None:
    history, told = context.history, context.contact.told
    newcomer = invited(context.announced, context.player)
    if history.position.over or context.notice.returning:
        return
    if not newcomer and history.positions[max(told, 1) - 1].turn > LESSONS_UNTIL_TURN:
        return
    first_seen: dict[str, int] = {}
    for entry in in_effect(history):
        match entry.event:
            case g.CardDrawn(player, card) if player in context.seats and (action := card_named(card).action):
                first_seen.setdefault(action, entry.seq)
            case g.BeadPlaced():
                first_seen.setdefault("obstruct", entry.seq)
            case g.TokenMoved() as moved:
                if moved.why == "hinder":
                    first_seen.setdefault("hinder", entry.seq)
                if moved.bumps:
                    first_seen.setdefault("bump", entry.seq)
        if len(first_seen) == len(_LESSONS):
            break
    lessons = [_LESSONS[thing] for thing, seq in first_seen.items() if newcomer or seq > told]
    if newcomer and history.position.board.sheltered:
        lessons.append(topics.SHELTERED)
    if lessons:
        letter.below.append(Listing(phrase("Good to know"), lessons))
