"""Store a game that comes from a file."""

from pathlib import Path

from engine.errors import BadSetup, Refused
from engine.shuffle import dealers_for
from engine.words import checked_name
from pbem.app import lobby
from pbem.app.change import Change
from pbem.app.runtime import App
from pbem.audit.checks import audit
from pbem.errors import BadFile
from pbem.files.gamefile import read_game_file
from pbem.table.deck import SealedDeck, needs_resuming
from pbem.table.referee import Referee
from pbem.table.requests import Resume


def import_game(app: App, path: Path, name: str | None) -> Change:
    now = app.now()
    file = read_game_file(path, now)
    try:
        name = checked_name(name or file.name, "game")
    except BadSetup as error:
        raise BadSetup(f"{error} Give a name with --as.") from None
    report, history = audit(file.records)
    if not report.ok:
        first = report.problems[0]
        raise BadFile(f"{path} fails its audit at event {first.seq}, so nothing was imported: {first.problem}")
    deck = SealedDeck(dealers_for(file.secrets))
    deck.new_secrets = dict(file.secrets)
    # An export stays as it is until somebody plays on. A sheet may have no card in hand yet.
    if file.is_sheet and needs_resuming(history, deck.dealers):
        Referee(history, deck, now).host("import", Resume())
    try:
        return lobby.start(app, lobby.DealtGame(name, history, deck, "import"))
    except Refused as error:
        raise Refused(f"{str(error).rstrip('.')} with --as.") from None
