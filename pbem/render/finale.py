"""What is said when a game is over."""

from collections import Counter, defaultdict
from operator import sub

from msgspec import Struct

from engine.cards import in_steps
from engine.events import TokenMoved
from engine.phrases import Phrase, phrase, plural, sentences
from engine.state import State
from pbem.log.lineage import in_effect
from pbem.render import highlights
from pbem.render.highlights import Twist
from pbem.table.history import History

LEAST_CHANGE = 0.1  # in a chance, for its figures to be worth reading
LEAST_RECORD = 3


class Moment(Struct, frozen=True):
    text: Phrase
    turn: int | None = None
    weight: float = 0  # how much it changed: see `Twist.weight`


def story(history: History, reader: str | None = None) -> list[Phrase]:
    """A finished game in a few lines, which call the player `reader` "you"."""
    return [moment.text for moment in moments(history, reader)]


def moments(history: History, reader: str | None = None) -> list[Moment]:
    game = history.position
    if not game.over or not (turns := highlights.last_turns(history)):
        return []
    if reader and history.table.seats[reader].resigned:  # a bot's deeds are not theirs
        reader = None
    told: dict[int, list[Phrase]] = defaultdict(list)
    for twist in highlights.turning_points(turns, game.winner):
        told[twist.turn.number].append(_twist(twist, reader))
        if history.created.hints:  # a table that turned them off is shown no percentages
            told[twist.turn.number] += _figures(twist, game.winner, reader)
    if game.winner:
        if (lead := highlights.lead_for_good(turns, game.winner)) and lead is not turns[-1]:
            told[lead.number].append(_lead(game.winner, reader))
        told[turns[-1].number].append(_win(game, game.winner, reader))
    found = [Moment(_on_turn(turn, sentences(*said)), turn) for turn, said in sorted(told.items())]
    if found and turns[0].number > 1:
        opening = phrase("It was a long game, so this is the story of its last {turns} turns.", turns=len(turns))
        return [Moment(opening), *found]
    return found


def best_moment(history: History) -> Moment | None:
    """For any reader. Weights compare across games and boards. A game of plain moves alone has none."""
    points = highlights.turning_points(highlights.last_turns(history), history.position.winner)
    best = max(points, key=lambda twist: twist.weight, default=None)
    return Moment(_twist(best, None), best.turn.number, best.weight) if best else None


def _on_turn(turn: int, said: Phrase) -> Phrase:
    return phrase("Turn {turn}: {deeds}", turn=turn, deeds=said)


def _twist(twist: Twist, reader: str | None) -> Phrase:
    player = twist.turn.player
    match twist.kind:
        case "switch":
            ranked = sorted(twist.after.players, key=twist.steps)
            return _switch(ranked[-1], ranked[0], twist.steps(ranked[-1]), reader)
        case "hinder":
            return _hinder(player, twist.victim, -twist.steps(twist.victim), reader)
        case "ramp":
            return _ramp(player, twist.steps(player), reader)
        case "stopped":
            return _stopped(player, twist.square, -twist.steps(player), reader)
        case "blocked":
            return _blocked(player, twist.loser, twist.square, reader)
        case "back" if twist.loser == reader:
            return phrase("Everybody was sent back, which hurt you most.")
        case "back":
            return phrase("Everybody was sent back, which hurt {player} most.", player=twist.loser)


def _switch(gainer: str, loser: str, count: int, reader: str | None) -> Phrase:
    steps = in_steps(count)
    if gainer == reader:
        return phrase("A switch with {other} took you {steps} forward.", other=loser, steps=steps)
    if loser == reader:
        return phrase("A switch with {other} took you {steps} back.", other=gainer, steps=steps)
    return phrase("A switch with {other} took {player} {steps} forward.", player=gainer, other=loser, steps=steps)


def _hinder(player: str, victim: str, count: int, reader: str | None) -> Phrase:
    steps = in_steps(count)
    if player == reader:
        return phrase("You pushed {victim} back {steps}.", victim=victim, steps=steps)
    if victim == reader:
        return phrase("{player} pushed you back {steps}.", player=player, steps=steps)
    return phrase("{player} pushed {victim} back {steps}.", player=player, victim=victim, steps=steps)


def _ramp(player: str, count: int, reader: str | None) -> Phrase:
    if player == reader:
        return phrase("The ramp saved you {steps}.", steps=in_steps(count))
    return phrase("The ramp saved {player} {steps}.", player=player, steps=in_steps(count))


def _stopped(player: str, square: str, count: int, reader: str | None) -> Phrase:
    if player == reader:
        return phrase("A bead on {square} cost you {steps}.", square=square, steps=in_steps(count))
    return phrase("A bead on {square} cost {player} {steps}.", square=square, player=player, steps=in_steps(count))


def _blocked(player: str, victim: str, square: str, reader: str | None) -> Phrase:
    if player == reader:
        return phrase("You blocked {victim} with a bead on {square}.", victim=victim, square=square)
    if victim == reader:
        return phrase("{player} blocked you with a bead on {square}.", player=player, square=square)
    return phrase("{player} blocked {victim} with a bead on {square}.", player=player, victim=victim, square=square)


def _about(twist: Twist, winner: str | None) -> str:
    """Whose chance to give: always somebody whom the twist's sentence names."""
    match twist.kind:
        case "switch":
            pair = [player for player in twist.after.players if twist.steps(player)]
            return winner if winner in pair else max(pair, key=lambda player: abs(sub(*twist.chances(player))))
        case "hinder":
            return twist.victim
        case "ramp" | "stopped":
            return twist.turn.player
        case "blocked" | "back":
            return twist.loser


def _figures(twist: Twist, winner: str | None, reader: str | None) -> list[Phrase]:
    player = _about(twist, winner)
    chances = twist.chances(player)
    if abs(chances[1] - chances[0]) < LEAST_CHANGE:
        return []
    old, new = (min(max(round(100 * chance), 1), 99) for chance in chances)  # an estimate is never certain
    if player == reader:
        return [phrase("Your chance went from about {old}% to {new}%.", old=old, new=new)]
    return [phrase("{player}'s chance went from about {old}% to {new}%.", player=player, old=old, new=new)]


def _lead(winner: str, reader: str | None) -> Phrase:
    if winner == reader:
        return phrase("You took the lead for good.")
    return phrase("{player} took the lead for good.", player=winner)


def _win(game: State, winner: str, reader: str | None) -> Phrase:
    margin = min(game.distance_of(player) for player in game.players if player != winner)
    if winner == reader:
        return plural("You won by {count} step.", "You won by {count} steps.", margin)
    return plural("{player} won by {count} step.", "{player} won by {count} steps.", margin, player=winner)


def facts(history: History, reader: str | None = None) -> list[Phrase]:
    """Records that one player holds alone, and that are large enough to be worth telling."""
    landings = [entry.event for entry in in_effect(history) if isinstance(entry.event, TokenMoved)]
    found = []

    def name(player: str) -> str:
        # Translators: the tag on the reader's token, and the {who} of "Most hindered: you, 4 times."
        return phrase("you") if player == reader else player

    if record := _record(Counter(e.player for e in landings if e.why == "hinder")):
        found.append(phrase("Most hindered: {who}, {times} times.", who=name(record[0]), times=record[1]))
    if record := _record(Counter(bump.player for e in landings for bump in e.bumps)):
        found.append(phrase("Most bumped: {who}, {times} times.", who=name(record[0]), times=record[1]))
    if record := _record(Counter(e.player for e in landings if e.bead)):
        found.append(phrase("Most stopped by beads: {who}, {times} times.", who=name(record[0]), times=record[1]))
    if (pileup := max(landings, key=lambda e: len(e.bumps), default=None)) and (tokens := len(pileup.bumps)) > 1:
        found.append(phrase("Longest bump: {who}, {tokens} tokens at once.", who=name(pileup.player), tokens=tokens))
    return found


def _record(tally: Counter[str]) -> tuple[str, int] | None:
    most = max(tally.values(), default=0)
    holders = [player for player, count in tally.items() if count == most]
    return (holders[0], most) if most >= LEAST_RECORD and len(holders) == 1 else None


def how_to_check(history: History) -> list[Phrase]:
    return [
        *(phrase("The shuffle's secret: {secret}", secret=secret) for secret in history.table.revealed.values()),
        phrase("To check this game, run `pbem audit FILE --receipt HASH` with the attached file and any receipt."),
    ]
