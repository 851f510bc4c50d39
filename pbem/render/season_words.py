"""What members are told of their season."""

from collections.abc import Collection, Sequence

from engine.phrases import Phrase, all_of, joined, number, ordinal, phrase, plural, sentences
from engine.setup import MIN_PLAYERS
from pbem.seasons.ranking import Row
from pbem.seasons.scoring import MOST_POINTS, Score
from pbem.seasons.season import Season, SeasonGame

WHOLE_TABLE_UP_TO, TOP = 16, 10
BOT_IS_LAST = phrase("In a season, a seat that was left to a bot counts as last.")


def amount(points: float) -> Phrase:
    return number(points, 0 if points == int(points) else 1)


def round_title(season: Season, at: int) -> Phrase:
    if at == season.final_round:
        return phrase("The final")
    return phrase("Round {round} of {rounds}", round=at, rounds=season.terms.rounds)


def progress(season: Season, champion: str | None) -> Phrase:
    if champion:
        return phrase("{player} is the champion of {season}!", player=champion, season=season.name)
    if season.over:
        return phrase("The season {season} is over.", season=season.name)
    if not season.round:
        return phrase("The season {season} has yet to begin.", season=season.name)
    return stage(season, season.round)


def why_over(season: Season) -> list[Phrase]:
    """Nothing, unless it was before its time."""
    if season.status == "ended":
        return [phrase("The host ended the season early.")]
    too_few = phrase("The season ended early, since fewer than {least} members were left to play.", least=MIN_PLAYERS)
    return [too_few] if season.short_of_players else []


def stage(season: Season, at: int) -> Phrase:
    if at == season.final_round:
        return phrase("The final of the season {season} has begun.", season=season.name)
    return phrase(
        "Round {round} of {rounds} in the season {season} has begun.",
        round=at, rounds=season.terms.rounds, season=season.name,
    )  # fmt: skip


def table_title(season: Season) -> Phrase:
    if season.round == season.final_round:
        return phrase("The table of {season}, before its final", season=season.name)
    # Translators: a league table. Elsewhere, "the table" is the players of one game.
    return phrase("The table of {season}", season=season.name)


def rules(season: Season) -> Phrase:
    return sentences(
        phrase(
            "Each game gives {most} points to its winner, none to the last, and a share to those between.",
            most=MOST_POINTS,
        ),
        phrase("The best four then play a final for the title.") if season.terms.final else "",
    )


def standing(row: Row, among: int) -> Phrase:
    # Translators: here and elsewhere, {points} may be 0 or a fraction.
    return phrase(
        "{player} is in {place} place of {members}, with {points} points.",
        player=row.player, place=ordinal(row.place), members=among, points=amount(row.points),
    )  # fmt: skip


def table_lines(rows: Sequence[Row], own: Collection[Row]) -> list[Phrase]:
    """Of a long table, the top and the reader's own rows."""
    shown = rows if len(rows) <= WHOLE_TABLE_UP_TO else [*rows[:TOP], *(row for row in own if row.place > TOP)]
    return [
        plural(
            "{place} {player}: {points} points, {count} win", "{place} {player}: {points} points, {count} wins",
            row.wins, place=ordinal(row.place), player=row.player, points=amount(row.points),
        )
        for row in shown
    ]  # fmt: skip


def marked(name: str, score: Score) -> Phrase:
    """With the reason why somebody is last, whose token may have won."""
    label = phrase("resigned") if score.gone == "resigned" else phrase("bot")
    return sentences(name, joined(["(", label, ")"], "") if score.gone else "")


def result_line(season: Season, game: SeasonGame) -> Phrase:
    return phrase("{game}: {result}", game=game.name, result=result(season, game))


def result(season: Season, game: SeasonGame) -> Phrase:
    if not game.results:
        return phrase("{players} are playing", players=all_of(game.players))
    if not game.results[0][1].place:
        return phrase("called off, with no points")
    if game.round == season.final_round:
        return all_of(sentences(ordinal(score.place or 0), marked(name, score)) for name, score in game.results)
    return all_of(sentences(marked(name, score), amount(score.points)) for name, score in game.results)


def earned(season: Season, game: SeasonGame, player: str) -> Phrase | None:
    """For a game's last mail. The final earns no points."""
    points = next((score.points for name, score in game.results if name == player and score.place), None)
    if points is None or game.round == season.final_round:
        return None
    return phrase(
        "This game gave {player} {points} points in the season {season}.",
        player=player, points=amount(points), season=season.name,
    )  # fmt: skip


def left_out(player: str) -> Phrase:
    return phrase("{player} missed a whole game, and is not seated again until they ask.", player=player)


def reopened(season: Season, at: int) -> Phrase:
    taken_back = phrase(
        "This game's result in the season {season} is taken back until it ends again.", season=season.name
    )
    if at == season.round and not season.over:
        return taken_back
    if at < season.round and not season.over:
        # Translators: "its tables" are who plays with whom.
        later = phrase("A later round has begun, and its tables stay as they are. The title waits for this game.")
    else:
        later = phrase("The champion will be named again then. Any later games stand as they were played.")
    return sentences(taken_back, later)
