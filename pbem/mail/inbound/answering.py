"""Word the answer to a reply: a question, an offer to pass talk on, or what went wrong."""

from collections.abc import Sequence

from engine.errors import Error
from engine.state import State
from pbem.app.change import Change
from pbem.app.notices import Choice, Notice
from pbem.language.meaning import Doubt, Situation
from pbem.log.lineage import offer_seq
from pbem.store.reply_keys import ReplyKey

IS_IT_YOU = [Choice("Yes, that is me: `agree`", "", "agree"), Choice("No, ignore it: `refuse`", "", "refuse")]


# In place of a guess, where a mail has buttons of its own and a yes stands for none of them.
NO_GUESS = ""


def ask(notice: Notice, doubt: Doubt, situation: Situation) -> None:
    """With one reading a yes stands for it, unless the same mail asks for a vote."""
    notice.kind, notice.half_move = "question", doubt.half_move or notice.half_move
    if doubt.of_a_vote:
        notice.heading = "Is that a yes or a no?"
        notice.choices = [Choice("Yes: `agree`", "", "agree"), Choice("No: `refuse`", "", "refuse")]
        notice.notes.append("I could not tell how you answered my last mail, so nothing was counted.")
        return
    options = situation.hand.options() if situation.their_turn else ()
    numbers = {option.turn: f"{number}. " for number, option in enumerate(options, 1)}
    reasons = {option.turn: option.why for option in options}
    readings = doubt.readings or list(numbers)
    notice.choices = [Choice(f"{numbers.get(words, '')}`{words}`", reasons.get(words, ""), words) for words in readings]
    notice.heading, notice.guess = _heading(doubt), NO_GUESS if doubt.readings else None
    notice.notes.append(doubt.why or "I was not sure, so nothing was done yet.")
    if len(doubt.readings) == 1 and not situation.voting:
        notice.guess = readings[0]
        notice.notes.append(f"If you meant `{readings[0]}`, just reply `yes`.")
    if doubt.half_move:
        remind_of_half_move(notice, situation.hand.game)


def _heading(doubt: Doubt) -> str:
    if doubt.half_move:
        return f"To {doubt.half_move}, and then what?"
    return ("What would you like to do?", "Did you mean this?", "Which did you mean?")[min(len(doubt.readings), 2)]


def offer_to_pass_on(notice: Notice, talk: str) -> None:
    notice.kind, notice.heading = "question", "Shall I pass that on to the table?"
    notice.notes.append(f'Only I have seen your words: "{talk.replace("`", chr(39))}"')
    notice.choices = [Choice("Yes, pass it on: `yes`", "", "yes")]
    notice.guess, notice.offer, notice.half_move = f"say {talk}", None, None


def ask_about_sender_again(notice: Notice, key: ReplyKey) -> None:
    """The answer keeps the question open, so that it can be replied to in its place."""
    notice.sender, notice.guess, notice.offer, notice.choices = key.sender, key.guess, key.offer, IS_IT_YOU
    notice.notes.append(f"The question stands: is {key.sender} your address?")


def point_out(notice: Notice, mistakes: Sequence[Error], change: Change, of_a_turn: bool) -> None:
    notice.notes[:0] = map(str, mistakes)
    if notice.kind != "question":
        notice.kind = "error"
        nothing = "Nothing was played." if of_a_turn else "That was not done."
        notice.heading = "Part of that was not done." if change.entries else nothing
        if notice.offer == offer_seq(change.history):
            remind_of_half_move(notice, change.history.position)


def remind_of_half_move(notice: Notice, game: State) -> None:
    if notice.half_move and game.card:
        half = game.card.action_form
        notice.notes.append(f"To keep the move to {notice.half_move}, you can reply with just `{half}`.")
