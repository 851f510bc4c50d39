"""Write a game's mail to one seat: what was done to it, where it stands, its card, and then the board and the news."""

from engine.board import PLANE, START
from engine.choices import destinations
from engine.events import TurnPlayed
from engine.explain import card_help
from engine.labels import option_labels
from engine.notation import read_turn
from engine.phrases import Phrase, all_of, one_of, phrase, sentences
from engine.words import split
from pbem.app.notices import ANSWERS, Choice, Listing
from pbem.log.table_events import Said
from pbem.mail.outbound import purpose, sections, topics, welcome
from pbem.mail.outbound.letter import Letter, LetterContext
from pbem.mail.outbound.queue import invited
from pbem.render import deeds, news, position
from pbem.render.picture import View, trails_since_turn_of
from pbem.table.clock import read_clock
from pbem.table.flow import halted
from pbem.table.history import History
from pbem.times import HOUR, MINUTE, in_span, when

MOST_REMARKS, SHORT_REMARK = 2, 80  # what is worth its room above the card. The rest stays among the news


def write_letter(context: LetterContext) -> Letter:
    history, notice = context.history, context.notice
    new_card = purpose.brings_the_card(context)
    ending = purpose.tells_the_end(history, notice.since, context.contact.told)
    letter = _opening(context, new_card, ending)
    for topic in notice.topics:
        topics.answer(letter, context, topic)
    if invited(context.announced, context.player):
        welcome.add_welcome(letter, context)
    sections.add_warnings(letter, context)
    sections.add_vote(letter, context)
    if ending:
        sections.add_ending(letter, context)
    if notice.preview and not new_card:
        topics.preview(letter, context)
        return letter
    # A question about this card has its own buttons, and a second set would only confuse.
    asks_about_the_card = notice.kind == "question" and notice.offer and notice.choices and not letter.calls
    if context.holds_the_card and not asks_about_the_card:
        _add_card(letter, context)
    wants_the_game = letter.calls or ending or not letter.is_answer or "board" in notice.topics
    if wants_the_game or (context.holds_the_card and notice.kind != "question"):
        _add_board(letter, context)
    if wants_the_game or context.announced:
        _add_news(letter, context, ending)
        welcome.add_lessons(letter, context)
    return letter


def _opening(context: LetterContext, new_card: bool, ending: bool) -> Letter:
    notice = context.notice
    calls = new_card or purpose.calls_again(context)
    first_line = purpose.first_line(context, calls, ending)
    answers = notice.kind in ANSWERS or purpose.only_own_orders(context, by_mail=True)
    notes = (_without(first_line, note) for note in dict.fromkeys([notice.heading, *notice.notes]) if note)
    return Letter(
        first_line=first_line,
        notes=[note for note in notes if note],
        verbatim=notice.verbatim,
        above=[] if new_card else [*notice.listings],
        below=[*notice.listings] if new_card else [],
        answers=[*notice.choices],
        links=notice.links,
        footer=sections.footer(context),
        you=context.player if calls else context.you,
        calls=calls,
        is_answer=answers and not (new_card or ending),
    )


def _without(said: Phrase, note: Phrase) -> Phrase | None:
    """A note may be what the heading has said, or have it among its sentences."""
    if note.form == "joined" and said in note.parts:
        return sentences(*(part for part in note.parts[1:] if part != said))
    return None if note == said else note


def _add_card(letter: Letter, context: LetterContext) -> None:
    history, game = context.history, context.history.position
    assert game.card is not None
    if letter.calls:
        heading = phrase('Your card: "{card}"', card=game.card.title)
    elif context.you:
        heading = phrase('It is still your turn, with "{card}"', card=game.card.title)
    else:
        heading = phrase('It is still your turn, {player}, with "{card}"', player=context.player, card=game.card.title)
    letter.card = [heading, game.card.meaning if game.card.moves else card_help(game)]
    safe = [p for p in game.players if p != context.player and game.board.shelters(game.square_of(p))]
    if safe and game.card.action == "hinder":
        letter.card.append(phrase("The ramp shelters {players}.", players=all_of(safe)))
    if time_left := _time_left(context):
        letter.card.append(time_left)
    labels = option_labels(game, context.options, ranked=history.created.hints)
    letter.options = [Choice(label, None, option.turn) for label, option in zip(labels, context.options, strict=True)]
    if (form := position.turn_form(game)) and (reach := destinations(game)) != (PLANE,):
        # Translators: {form} is a pattern in the strict language.
        own = phrase(
            "Or write a turn of your own, as {form}. You can reach {squares}.", form=form, squares=one_of(reach)
        )
        ramp = phrase("Ending on {square} takes the ramp.", square=game.board.exit) if game.board.exit in reach else ""
        letter.under_board.append(sentences(own, ramp))


def _time_left(context: LetterContext) -> Phrase | None:
    clock = read_clock(context.history, context.mailed_at) if context.history.table.deadline else None
    if clock is None or clock.deadline is None:
        return None
    left, date = clock.deadline - context.now, when(clock.deadline)
    if left <= 0:
        return phrase("Time ran out on {date}.", date=date)
    unit = HOUR if left > 2 * HOUR else MINUTE
    return phrase("Time runs out {in_time} ({date}).", in_time=in_span(round(left / unit) * unit), date=date)


def _add_board(letter: Letter, context: LetterContext) -> None:
    history, game = context.history, context.history.position
    letter.view = View(
        game,
        me=(context.player,) if letter.options else tuple(context.seats),
        options=tuple(read_turn(split(option.command), game.players) for option in letter.options),
        trails=() if letter.options else trails_since_turn_of(history, context.player),
    )
    if "places" not in context.notice.topics:  # whose answer lists them
        letter.places = position.standings(history, context.now)
    for player, name in context.substitutes.items():
        letter.under_board.append(phrase("{name} now plays {player}'s token.", name=name, player=player))
    if history.created.hints:
        letter.under_board[:0] = position.odds(game, context.you)
    if halted(history):
        letter.notes.append(position.headline(history))
    elif not (context.holds_the_card or game.over):
        letter.under_board.insert(0, sentences(position.headline(history), _time_left(context) or ""))


def _add_news(letter: Letter, context: LetterContext, ending: bool) -> None:
    history, game = context.history, context.history.position
    after, title = context.contact.told, phrase("What happened")
    if letter.calls:  # for those who open no other mail
        own_turn = news.last_turn(history, context.player)
        after = min(after, max(own_turn - 1, 0))
        # Translators: a heading: what has happened until now.
        title = phrase("Since you last played") if own_turn else phrase("So far")
    items = news.news(history, after, context.you, letter.covered)
    if ending:  # the story stands for the turns, and ends with the win if there was one
        turns = [] if game.winner else [item for item in items if isinstance(item.entry.event, TurnPlayed)]
        items = [item for item in items if item in turns[-1:] or not isinstance(item.entry.event, TurnPlayed)]
    elif letter.you and letter.view and not game.over and (letter.calls or not letter.answers):
        items = _lead_with_hits(letter, history, items, letter.you)
        if set(game.tokens) != {START}:
            letter.standing = news.where_you_stand(game, letter.you)
    if items:
        listing = Listing(title, [item.text for item in items])
        if letter.options or letter.answers or letter.hits:
            letter.below.insert(0, listing)
        else:
            letter.above.append(listing)
    letter.tells_news = True


def _lead_with_hits(letter: Letter, history: History, items: list[news.Item], you: str) -> list[news.Item]:
    """Put what was done and said to the reader first, and what moved them before the rest.

    Returns the items that the news has still to tell.
    """
    own_turn = news.last_turn(history, you)
    recent = [item.entry for item in items if item.entry.seq > own_turn]
    talk = {entry.seq: entry.event for entry in recent if isinstance(entry.event, Said) and entry.event.player != you}
    short = {seq: said for seq, said in talk.items() if len(said.text) <= SHORT_REMARK}
    # Much talk stays in the news, in its order, except for what was said with a hit.
    told = set(talk) if len(short) == len(talk) <= MOST_REMARKS else set()
    lead = {item.entry.seq: item.text for item in items if item.entry.seq in told}
    turns = [(entry, entry.event.player) for entry in recent if isinstance(entry.event, TurnPlayed)]
    for turn, player in turns[-2 * len(history.players) :]:
        with_it = (seq for seq in short if short[seq].player == player and history.entries[seq - 1].at == turn.at)
        taunt = next(with_it, 0)
        if hit := deeds.hits(history, turn, you, short.pop(taunt).text if taunt else ""):
            lead[turn.seq] = hit
            lead.pop(taunt, None)
            told.add(taunt)
    pushes = {turn.seq for turn, _ in turns if deeds.was_moved(history, turn, you)}
    letter.hits = [lead[seq] for seq in sorted(lead, key=lambda seq: (seq not in pushes, seq))]
    return [item for item in items if item.entry.seq not in told]
