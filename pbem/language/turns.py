"""Put the parts of a choice together into a turn, for the card in hand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import astuple, replace

from engine.board import PLANE, RAMP_START
from engine.choices import destinations, has_choice, legal_turns
from engine.commands import Move, Switch, Turn
from engine.decide import resolve
from engine.errors import Incomplete, Refused
from engine.landing import own_move
from engine.spoiling import greedy_action
from pbem.language.reading import Context, Doubt
from pbem.language.stretches import Stretch
from pbem.table.requests import Choice, PickOption
from pbem.table.submission import turn_meant

MOST_READINGS = 3


class Assembly(NamedTuple):
    choices: list[Choice]  # the different things that were asked for, in the order of writing
    sure: bool  # the parts go together in no other way


def to_play(context: Context) -> bool:
    return context.their_turn and context.game is not None and has_choice(context.game)


def legal(choice: Choice, context: Context) -> Turn | None:
    """The legal turn that this is, with nothing left out."""
    if context.game is None or not to_play(context):
        return None
    try:
        return resolve(context.game, turn_meant(context.game, choice, context.options))[0]
    except Refused:
        return None


def assemble(parts: Sequence[Stretch], context: Context) -> Assembly:
    choices: list[Choice] = []
    sure = all(_is_sure(part, parts, context) for part in parts)
    for part in parts:
        last = next((index for index in reversed(range(len(choices))) if isinstance(choices[index], Move)), None)
        so_far = choices[last] if last is not None else None
        so_far = so_far if isinstance(so_far, Move) else None
        choice, plain = _choice_in(part, so_far, parts, context)
        sure = sure and plain
        if last is not None and so_far and isinstance(choice, Move):
            if joined := _joined(so_far, choice):
                choices[last] = joined
                continue
            choice = _overlaid(so_far, choice)
        if choice and choice not in choices and len(choices) <= MOST_READINGS:
            choices.append(choice)
    return Assembly(_distinct(choices, context), sure)


def _is_sure(part: Stretch, parts: Sequence[Stretch], context: Context) -> bool:
    slots, card = part.slots, context.game.card if context.game else None
    if "unsure" in slots:  # "3 looks best" needs a decision after it
        return any(other is not part and "unsure" not in other.slots for other in parts)
    # "Two squares back" must be what the card says.
    counts = {"steps": card.steps, "back": card.hinder} if card and to_play(context) else {}
    return all(slots.get(slot, count) == count for slot, count in counts.items())


def _choice_in(
    part: Stretch, so_far: Move | None, parts: Sequence[Stretch], context: Context
) -> tuple[Choice | None, bool]:
    slots, game = part.slots, context.game
    if isinstance(part.command, Move):
        move = replace(part.command, to=part.command.to and _by_its_exit(part.command.to, context))
        return _move_in(move, "verbless" in slots, so_far, context)
    if isinstance(part.command, Turn):
        return part.command, True
    if part.kind == "pick":
        if "ordinal" in slots and context.relisted:
            return None, False
        if "having" in slots:
            return _option_with(_by_its_exit(str(slots["having"]), context), context), True
        if "number" in slots:
            return PickOption(int(slots["number"])), True
        count = len(context.options()) if to_play(context) else 1
        return PickOption((count + 1) // 2 if "middle" in slots else count), "from_end" in slots or count % 2 == 1
    if part.kind == "name":
        moves = game is not None and game.card is not None and game.card.moves
        return (Move(None, str(slots["who"])), not so_far) if moves else (Switch(str(slots["who"])), True)
    if "hinder_to" in slots:
        square = str(slots["hinder_to"])
        victim = sent_back(so_far, square, context) if so_far else None
        return Move(None, victim, square), bool(so_far and so_far.hinder)
    return _use_of(str(slots["square"]), so_far, parts, context)


def sent_back(move: Move, square: str, context: Context) -> str | None:
    """The one rival whom a move with no second half yet could send to that square."""
    players = context.game.players if context.game and move == Move(move.to) else ()
    victims = [name for name in players if legal(Move(move.to, name, square), context)]
    return victims[0] if len(victims) == 1 else None


def _by_its_exit(square: str, context: Context) -> str:
    """ "The ramp" and its exit are one move, and options name the exit."""
    game = context.game
    return game.board.exit if game and square == RAMP_START and game.board.exit in destinations(game) else square


def _option_with(square: str, context: Context) -> Choice:
    """ "The C4 one". It is only half a turn, unless it can mean just one option and no turn that we asked about."""
    asked = context.relisted or context.asked or context.half_move
    options = context.options() if to_play(context) and not asked else ()
    numbers = [number for number, option in enumerate(options, 1) if square in option.turn.split()]
    return PickOption(numbers[0]) if len(numbers) == 1 else Move(square)


def _move_in(move: Move, verbless: bool, so_far: Move | None, context: Context) -> tuple[Move, bool]:
    """A second "to C9" is likelier to be the rest of the turn than another move."""
    if move.hinder == context.writer and move.hinder_to:  # "Ann to C2"
        return Move(move.hinder_to), True
    if not (context.game and move.to and so_far and so_far.to and so_far.to != move.to):
        return move, True
    reachable = move.to in destinations(context.game)
    if so_far.hinder and not so_far.hinder_to and legal(replace(so_far, hinder_to=move.to), context):
        return Move(None, hinder_to=move.to), verbless and not reachable
    if not (reachable or so_far.obstruct) and legal(replace(so_far, obstruct=move.to), context):
        return Move(None, obstruct=move.to), False
    return move, True


def _use_of(square: str, so_far: Move | None, parts: Sequence[Stretch], context: Context) -> tuple[Move, bool]:
    """What a square with no verb is for, by its place in the reply, and whether that is plain."""
    game = context.game
    obstructs = game is not None and game.card is not None and game.card.action == "obstruct"
    # A second square that could be moved to may be a second thought.
    reachable = game is not None and square in destinations(game)
    if so_far and square in astuple(so_far):
        return so_far, True
    if so_far and so_far.to and so_far.hinder and not so_far.hinder_to:
        return Move(None, hinder_to=square), True
    if so_far and so_far.to and obstructs and not so_far.obstruct:
        return Move(None, obstruct=square), not reachable
    if len(parts) == 1 and obstructs and context.half_move:
        return Move(None, obstruct=square), not reachable
    return Move(square), True


def _joined(one: Move, other: Move) -> Move | None:
    pairs = list(zip(astuple(one), astuple(other), strict=True))
    whole = Move(*(a or b for a, b in pairs))
    return None if any(a and b and a != b for a, b in pairs) or (whole.hinder and whole.obstruct) else whole


def _overlaid(turn: Turn | None, change: Move) -> Move:
    """ "Option 2, but block C9"."""
    if not isinstance(turn, Move):
        return change
    return replace(change if change.hinder or change.obstruct else turn, to=change.to or turn.to)


def _holds(turn: Turn | None, half: Move) -> bool:
    return isinstance(turn, Move) and _joined(turn, half) == turn


def _distinct(choices: list[Choice], context: Context) -> list[Choice]:
    """An option's own words may stand beside its number, and a lone second half goes with the move sent before."""
    picks = [choice for choice in choices if isinstance(choice, PickOption)]
    picked = legal(picks[0], context) if len(picks) == 1 < len(choices) else None
    if len(picks) == 1 and not to_play(context):
        return [*picks]
    distinct: dict[Choice, Choice] = {}
    for choice in choices:
        if isinstance(choice, Move):
            if _holds(picked, choice):
                continue
            choice = _overlaid(picked, choice) if picked else replace(choice, to=choice.to or context.half_move)
        distinct.setdefault((len(choices) > 1 and legal(choice, context)) or choice, choice)
    return list(distinct.values())


def agrees(part: Stretch, choices: Sequence[Choice], context: Context) -> bool:
    """Whether some words only say again what was chosen: "Option 2, the C4 one"."""
    turn = legal(choices[0], context) if len(choices) == 1 else None
    if turn is None:
        return False
    if "square" in part.slots:
        return isinstance(turn, Move) and part.slots["square"] in astuple(turn)
    again = _choice_in(part, None, [], context)[0]
    return _holds(turn, again) if isinstance(again, Move) else bool(again and legal(again, context) == turn)


def fault_in(choice: Choice, context: Context) -> Doubt | None:
    """Why a turn cannot be played as it stands. An option's number is left for the table to judge."""
    if context.game is None or not to_play(context) or isinstance(choice, PickOption):
        return None
    try:
        resolve(context.game, choice)
    except Refused as refusal:
        readings = tuple((turn,) for turn in nearest([choice], context))
        if isinstance(refusal, Incomplete):
            return Doubt("half a turn", readings, half_move=refusal.move, reason=refusal.phrase)
        return Doubt("illegal", readings, reason=refusal.phrase)
    return None


def nearest(choices: Iterable[Choice], context: Context) -> list[Choice]:
    """Each choice if it is legal, or else the legal turns that keep some of it."""
    found: list[Choice] = []
    for choice in choices:
        if turn := legal(choice, context):
            found.append(choice if isinstance(choice, PickOption) else turn)
        elif isinstance(choice, Move):
            found += _mended(choice, context)
        elif isinstance(choice, Switch) and context.game and to_play(context) and not destinations(context.game):
            found += [turn for turn in legal_turns(context.game) if isinstance(turn, Switch)]
    return list(dict.fromkeys(found))[:MOST_READINGS]


def _mended(move: Move, context: Context) -> list[Turn]:
    game = context.game
    if game is None or not to_play(context):
        return []
    for attempt in (Move(move.obstruct, obstruct=move.to), replace(move, hinder_to=None)):
        if move.to and (move.obstruct or move.hinder_to) and (turn := legal(attempt, context)):
            return [turn]
    offered = [legal(PickOption(number), context) for number in range(1, len(context.options()) + 1)]
    if (square := move.to) and square != PLANE and square in destinations(game):
        holding = [turn for turn in offered if turn and _holds(turn, Move(square))]
        return holding or [greedy_action(own_move(game, square)[1], square, 0)]
    kept = (legal(replace(move, to=turn.to), context) for turn in offered if isinstance(turn, Move))
    return [turn for turn in kept if turn] if move.hinder or move.obstruct else []
