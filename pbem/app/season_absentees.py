"""Somebody who missed a whole game of a season is left out of it until they ask: by a button, `back` or `start`."""

from collections.abc import Collection

from engine.errors import Refused
from engine.phrases import Phrase, phrase
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.people.questions import SeatAgain
from pbem.store import season_games, seasons
from pbem.store.database import Transaction


def excuse(tx: Transaction, people: Collection[int]) -> list[Phrase]:
    """They have asked to play again, so the games that they missed no longer keep them out. Says what changed."""
    said = []
    for each in seasons.of_people(tx, people):
        if each.over:
            continue
        season, state = seasons.lock(tx, each.id), season_games.state(tx, each.id)
        absent = state.absentees()
        for member in state.members:
            if member.person.id in people and member.entered and member.name in absent:
                seasons.change_member(tx, season.id, member.name, excused=season.round)
                said.append(
                    phrase(
                        "{player} will be seated in any rounds still to come in {season}.",
                        player=member.name,
                        season=season.name,
                    )
                )
    return said


def seat_again(app: App, tx: Transaction, sender: Sender, asked: SeatAgain) -> Notice:
    if not (said := excuse(tx, [asked.person])):
        raise Refused(phrase("No season is leaving you out, so nothing was changed."))
    return Notice("answer", heading=phrase("Welcome back"), notes=said)
