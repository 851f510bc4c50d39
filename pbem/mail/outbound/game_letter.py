"""Write a game's mail to one seat: first what it must do, then the board, then what happened."""

from engine.board import PLANE
from engine.choices import destinations
from engine.commands import Turn
from engine.errors import listed
from engine.explain import card_help
from engine.notation import read_turn
from engine.words import split
from pbem.app.notices import ANSWERS, Choice, Listing
from pbem.mail.outbound import purpose, remarks, topics
from pbem.mail.outbound.letter import Letter, LetterContext
from pbem.render import news, position, sentences, story
from pbem.render.picture import View, trails_since_turn_of
from pbem.table.flow import halted
from pbem.table.history import History

VOTE = [Choice("Yes, undo it: `agree`", "", "agree"), Choice("No, play on: `refuse`", "", "refuse")]


def write_letter(context: LetterContext) -> Letter:
    history, notice = context.history, context.notice
    new_card = purpose.brings_the_card(context)
    ending = purpose.tells_the_end(history, notice.since, context.contact.told)
    calls = new_card or purpose.calls_again(context)
    first_line = purpose.first_line(context, calls, ending)
    letter = Letter(
        first_line=first_line,
        notes=[notice.heading, *notice.notes] if notice.heading not in (None, "", first_line) else list(notice.notes),
        verbatim=notice.verbatim,
        above=list(notice.listings),
        answers=list(notice.choices),
        footer=remarks.footer(context),
        calls=calls,
        is_answer=not (new_card or ending)
        and (notice.kind in ANSWERS or purpose.only_own_orders(context, by_mail=True)),
    )
    for topic in notice.topics:
        topics.answer(letter, context, topic)
    remarks.add_urgent(letter, context)
    _add_vote(letter, context)
    if new_card:
        remarks.add_remark(letter, context)
    if ending:
        remarks.add_ending(letter, context)
    if notice.preview and not new_card:
        topics.preview(letter, context)
        return letter
    # A question about this card has its own buttons, and a second set would only confuse.
    if context.holds_the_card and not (notice.kind == "question" and notice.offer and notice.choices and not calls):
        _add_card(letter, context)
    if notice.kind == "question" and not (calls or ending or context.announced):
        return letter
    _add_board(letter, context)
    to_act = new_card or letter.answers or notice.kind == "error" or (calls and notice.kind in ("call", "answer"))
    _add_news(letter, context, first=not (ending or to_act))
    remarks.add_lessons(letter, context)
    return letter


def _add_vote(letter: Letter, context: LetterContext) -> None:
    history, player, request = context.history, context.player, context.history.table.request
    if request is None or history.table.seats[player].resigned:
        return
    if context.notice.kind == "question" and not context.announced:
        return
    voters = history.table.awaited_voters(context.now)
    voter = context.voter
    if player in request.agreed and voter is None:
        withdraw = " To withdraw it, reply with `refuse`." if player == request.player else ""
        letter.notes.append(f"The request for an undo is waiting for {listed(voters, 'and')}.{withdraw}")
        return
    asks = f"{request.player} asks to go back to {sentences.point(history, request.to)}."
    needed = voter and "Your vote" not in letter.first_line
    whose = "Your" if len(context.readers) == 1 else f"{voter}'s"
    letter.notes.append(f"{whose} vote is needed: {asks}" if needed else asks)
    letter.notes += story.undo_details(history, history.entries[request.seq - 1], context.you)
    if context.holds_the_card:
        letter.notes.append("Playing your turn ends the request.")
    letter.answers += VOTE
    letter.covered.add(request.seq)


def _add_card(letter: Letter, context: LetterContext) -> None:
    game = context.history.position
    assert game.card is not None
    whose = "" if len(context.readers) == 1 else f" {context.player},"
    title = "Your card:" if letter.calls else f"It is still your turn,{whose} with"
    letter.card = [f'{title} "{game.card.name}"']
    letter.card.append(game.card.meaning if game.card.moves else card_help(game))
    if (deadline := remarks.deadline(context)) is not None:
        letter.card.append(f"Time runs out {context.when(deadline)}.")
    letter.options = [Choice(f"{n}. `{o.turn}`", o.why, o.turn) for n, o in enumerate(context.options, 1)]
    if (form := position.turn_form(game)) and destinations(game) != (PLANE,):
        reach, board = destinations(game), game.board
        ramp = f" Ending on {board.exit} takes the ramp, towards {board.ramp_joins}." if board.exit in reach else ""
        letter.under_board.append(f"Or write a turn of your own, as {form}. You can reach {listed(reach)}.{ramp}")
    if game.card.action == "hinder" and (safe := _sheltered_rivals(context)):
        letter.card.append(f"The ramp shelters {listed(safe, 'and')}.")


def _sheltered_rivals(context: LetterContext) -> list[str]:
    game = context.history.position
    return [p for p in game.players if p != context.player and game.board.shelters(game.square_of(p))]


def _add_board(letter: Letter, context: LetterContext) -> None:
    history, game = context.history, context.history.position
    letter.view = View(
        game,
        me=tuple(reader.player for reader in context.readers) if not letter.options else (context.player,),
        options=tuple(_turn(history, option.command) for option in letter.options),
        trails=trails_since_turn_of(history, game.player),  # the same for all, so that they share a drawing
    )
    letter.standings = position.standings(history, context.now)
    if history.created.hints:
        letter.under_board[:0] = position.odds(game, context.you)
    if halted(history):
        letter.notes.append(position.headline(history))
    elif not (context.holds_the_card or game.over):
        deadline = remarks.deadline(context)
        runs_out = "" if deadline is None else f" Their time runs out {context.when(deadline)}."
        letter.under_board.insert(0, position.headline(history) + runs_out)


def _turn(history: History, words: str) -> Turn:
    return read_turn(split(words), history.players)


def _add_news(letter: Letter, context: LetterContext, first: bool) -> None:
    history, after, title = context.history, context.contact.told, "What happened"
    if letter.calls and not first:  # for those who open no other mail
        own_turn = story.before_turns(history, 1, context.player)
        after, title = min(after, own_turn), "Since you last played" if own_turn else "So far"
    if items := news.news(history, after, context.you, letter.covered):
        if first:
            letter.above.append(Listing(title, [item.text for item in items]))
        else:
            letter.below.insert(0, Listing(title, [item.text for item in items]))
    letter.tells_news = True
