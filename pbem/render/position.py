"""Where a game stands, in the words that the terminal and mail share."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from engine.board import PLANE
from engine.choices import destinations
from engine.odds import NextCard, next_card_odds
from engine.phrases import Phrase, all_of, joined, number, one_of, ordinal, phrase, plural, sentences
from engine.selfplay import TURN_CAP
from engine.state import State
from pbem.render.sentences import card_title, whereabouts
from pbem.render.textboard import TextBoard
from pbem.table.clock import read_clock
from pbem.table.flow import halted
from pbem.table.history import History
from pbem.table.summary import turn_number
from pbem.times import span, when


class Standing(Struct, frozen=True):
    place: int
    seat: int
    mark: str
    player: str
    square: str
    detail: Phrase


def labels(players: Sequence[str]) -> dict[str, str]:
    """What each token shows, in one or two ASCII characters: ann is A; Mum, Max and Mia are Mu, Ma and Mi."""
    return dict(zip(players, _labels(players), strict=True))


def _labels(players: Sequence[str]) -> list[str]:
    spelt = [
        "".join(c for c in unicodedata.normalize("NFKD", p).lower() if c.isascii() and c.isalnum()) for p in players
    ]
    chosen: list[str] = []
    for seat, name in enumerate(spelt):
        rivals = [other for n, other in enumerate(spelt) if n != seat and other[:1] == name[:1]]
        if not name[:1].isalpha():
            wanted = []
        elif not rivals or len(name) == 1:
            wanted = [name[0]]
        else:
            # First what tells this name from its rivals'. A digit stands alone, since B2 is a square.
            telling = [c for n, c in enumerate(name[1:], 1) if all(other[n : n + 1] != c for other in rivals)]
            wanted = [c if c.isdigit() else name[0] + c for c in (*telling, *name[1:])]
        candidates = (label.capitalize() for label in (*wanted, str(seat + 1), *"123456789"))
        chosen.append(next(label for label in candidates if label not in chosen))
    return chosen


def text_board(game: State, colour: bool = False) -> TextBoard:
    tokens = dict(zip(labels(game.players).values(), game.tokens, strict=True))
    return TextBoard(game.board, tokens, game.beads, destinations(game), colour)


def standings(history: History, now: int, game: State | None = None) -> list[Standing]:
    game = game or history.position
    letters, rows = labels(game.players), []
    for place, player in game.standings():
        seat, square = history.table.seats[player], game.square_of(player)
        labelled = [
            # Translators: like "resigned", "away" and "winner", a label beside a name, which must suit any gender.
            (phrase("bot"), seat.bot),
            (phrase("resigned"), seat.resigned),
            (phrase("autopilot"), seat.autopilot),
            (phrase("away"), seat.away(now)),
        ]
        progress = (
            # Translators: squares left between a token and the plane. Keep it short.
            phrase("winner") if square == PLANE else plural("{count} to go", "{count} to go", game.distance_of(player))
        )
        detail = joined([progress, *(label for label, applies in labelled if applies)])
        rows.append(Standing(place, game.players.index(player), letters[player], player, square, detail))
    return rows


def has_won(history: History, player: str) -> bool:
    """What a bot does in the seat of somebody who resigned is not theirs."""
    return history.position.winner == player and not history.table.seats[player].resigned


def headline(history: History, reader: str | None = None) -> Phrase:
    game = history.position
    if reader and has_won(history, reader):
        return phrase("You won on turn {turn}.", turn=game.turn)
    if game.winner:
        return phrase("{player} won on turn {turn}.", player=game.winner, turn=game.turn)
    if game.called_off:
        return phrase("The game is over, with no winner, on turn {turn}.", turn=game.turn)
    if turn := history.unfinished_turn:
        return phrase(
            'Turn {turn}: {player} is part way through playing "{card}".',
            turn=game.turn,
            player=turn.player,
            card=card_title(turn.card),
        )
    if halted(history):
        return phrase(
            "Unattended play stopped after {turns} turns: this game may be unwinnable.", turns=number(TURN_CAP)
        )
    if game.card is None:
        return phrase("Turn {turn}: {player} has yet to draw.", turn=turn_number(history), player=game.player)
    return phrase(
        'Turn {turn}: {player} drew "{card}".', turn=turn_number(history), player=game.player, card=game.card.title
    )


def turn_form(game: State) -> str | None:
    """How to write a turn of one's own."""
    return f"`{game.card.form}`" if game.card and game.card.form else None


def odds(game: State, reader: str | None = None) -> list[Phrase]:
    """Near the plane, the exact chance that each player's next card can win."""
    everybody = next_card_odds(game)
    if not any(each.winning for each in everybody):
        return []
    first = everybody[0]
    said = [_in_hand(first, reader) if first.in_hand else phrase("The odds, as things stand:")]
    said += [_next_card(each, reader) for each in everybody if each.winning and not each.in_hand]
    hopeless = [each.player for each in everybody if not (each.winning or each.in_hand)]
    if others := [player for player in hopeless if player != reader]:
        if reader in hopeless:
            said.append(phrase("No next card would win for you or {players}.", players=one_of(others)))
        else:
            said.append(phrase("No next card would win for {players}.", players=one_of(others)))
    elif hopeless:
        said.append(phrase("No next card would win for you."))
    return [sentences(*said)]


def _in_hand(card: NextCard, reader: str | None) -> Phrase:
    if card.player == reader:
        if card.winning:
            return phrase("The odds, as things stand: the card in hand can win for you.")
        return phrase("The odds, as things stand: the card in hand cannot win for you.")
    if card.winning:
        return phrase("The odds, as things stand: the card in hand can win for {player}.", player=card.player)
    return phrase("The odds, as things stand: the card in hand cannot win for {player}.", player=card.player)


def _next_card(odds: NextCard, reader: str | None) -> Phrase:
    if odds.fresh_deck:
        # Translators: this and "cards left" are only the {cards} of "3 of {cards} would win", so decline them for it.
        cards = plural("the {count} card in a new deck", "the {count} cards in a new deck", odds.cards)
    else:
        cards = plural("the {count} card left", "the {count} cards left", odds.cards)
    percent = 100 if odds.chance == 1 else min(max(round(odds.chance * 100), 1), 99)
    if odds.player == reader:
        return plural(
            "For you, {count} of {cards} would win ({percent}%).",
            "For you, {count} of {cards} would win ({percent}%).",
            odds.winning,
            cards=cards,
            percent=percent,
        )
    return plural(
        "For {player}, {count} of {cards} would win ({percent}%).",
        "For {player}, {count} of {cards} would win ({percent}%).",
        odds.winning,
        player=odds.player,
        cards=cards,
        percent=percent,
    )


def pending(history: History, now: int) -> list[Phrase]:
    """The deadline and the open vote, if any."""
    clock = read_clock(history)
    return [*([_due(clock.deadline)] if clock and clock.deadline else []), *_open_vote(history, now)]


def _due(deadline: int) -> Phrase:
    return phrase("Deadline: {when}. After that a bot plays this turn.", when=when(deadline))


def _open_vote(history: History, now: int) -> list[Phrase]:
    if (request := history.table.request) is None:
        return []
    asks = phrase(
        "{player} asks to return to event {event}; waiting for {voters} to answer.",
        player=request.player,
        event=request.to,
        voters=all_of(history.table.awaited_voters(now)),
    )
    return [asks, whereabouts(history, request.to)]


def places(history: History, now: int, reader: str | None = None) -> list[Phrase]:
    """Who is winning, whose turn it is, and where everybody stands."""
    game = history.position
    opening = headline(history, reader) if game.over else sentences(_lead(game, reader), _whose_turn(history, reader))
    rows = (
        phrase(
            "{place}: {player}, on {square} ({detail})",
            place=ordinal(row.place),
            player=row.player,
            square=row.square,
            detail=row.detail,
        )
        for row in standings(history, now)
    )
    return [opening, *rows]


def _lead(game: State, reader: str | None) -> Phrase:
    leaders = [player for place, player in game.standings() if place == 1]
    if len(leaders) == len(game.players):
        return phrase("Everybody is level.")
    if len(leaders) > 1:
        return phrase("{players} share the lead.", players=all_of(leaders))
    first, second, *_ = sorted(map(game.distance_of, game.players))
    if leaders == [reader]:
        return plural("You lead by {count} step.", "You lead by {count} steps.", second - first)
    return plural(
        "{player} leads by {count} step.", "{player} leads by {count} steps.", second - first, player=leaders[0]
    )


def _whose_turn(history: History, reader: str | None) -> Phrase:
    if (player := history.awaited()) is None:
        return headline(history, reader)
    return phrase("It is your turn.") if player == reader else phrase("It is {player}'s turn.", player=player)


def time_left(history: History, now: int, reader: str | None = None, mailed_at: int = 0) -> list[Phrase]:
    """Whose turn it is, and how long they have. `mailed_at` is when they were told of it."""
    clock, allowed = read_clock(history, mailed_at), history.table.deadline
    turn = _whose_turn(history, reader)
    if clock is None:
        return [turn]
    if clock.deadline is None or allowed is None:
        return [sentences(turn, phrase("This game has no deadline."))]
    left = phrase("Time left: {time}.", time=span(clock.deadline - now)) if clock.deadline > now else ""
    return [sentences(turn, _due(clock.deadline), left), phrase("Each turn may take {time}.", time=span(allowed))]
