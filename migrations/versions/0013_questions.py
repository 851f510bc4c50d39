"""Keys get an age and one record of their question, mail that release 1.0 left becomes notices, and absences become
the person's. Senders can be trusted though they fail DMARC, and invitations get a reminder.
"""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

DAY = 86400
Json = dict[str, Any]


def upgrade() -> None:
    op.add_column("reply_keys", sa.Column("issued_at", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("reply_keys", sa.Column("person", sa.Integer))
    op.add_column("reply_keys", sa.Column("last_game", sa.Integer))
    op.add_column("reply_keys", sa.Column("question", sa.Text))
    op.add_column("reply_keys", sa.Column("answered", sa.Integer, nullable=False, server_default="0"))
    op.add_column("reply_keys", sa.Column("likely_turn", sa.Text))
    op.create_index("reply_keys_by_age", "reply_keys", ["issued_at"])
    op.add_column("senders", sa.Column("unsigned", sa.Integer, nullable=False, server_default="0"))
    op.add_column("invitations", sa.Column("remind_at", sa.BigInteger))
    connection = op.get_bind()
    _date_keys(connection)
    _turn_written_mail_into_notices(connection)
    _close_talk_that_was_passed_on(connection)
    _convert_questions(connection)
    _give_absences_to_persons(connection)
    # The old mailbox has not agreed to these.
    op.execute("UPDATE persons SET moving_to = NULL")
    for column in ("sender", "guess", "asks"):
        op.drop_column("reply_keys", column)
    op.drop_column("outbox", "raw")


def _rows(connection: sa.Connection, query: str, **values: object) -> list[Any]:
    return list(connection.execute(sa.text(query), values))


def _update(connection: sa.Connection, statement: str, rows: list[Json]) -> None:
    if rows:
        connection.execute(sa.text(statement), rows)


def _date_keys(connection: sa.Connection) -> None:
    """By its mail, or else by the card that it showed. One of unknown age has just expired."""
    [(latest,)] = _rows(connection, "SELECT COALESCE(MAX(since), 0) FROM games")
    _update(connection, "UPDATE reply_keys SET issued_at = :at", [{"at": latest - 61 * DAY}])
    cards = _rows(
        connection,
        "SELECT DISTINCT k.game, k.player, k.offer, e.body FROM reply_keys k "
        "JOIN events e ON e.game = k.game AND e.seq = k.offer",
    )
    _update(
        connection,
        "UPDATE reply_keys SET issued_at = :at WHERE game = :game AND player = :player AND offer = :offer",
        [
            {"game": game, "player": player, "offer": offer, "at": _time_of(body, latest)}
            for game, player, offer, body in cards
        ],
    )
    mails = _rows(connection, "SELECT key, COALESCE(sent_at, queued_at) FROM outbox")
    _update(
        connection, "UPDATE reply_keys SET issued_at = :at WHERE key = :key", [{"key": k, "at": at} for k, at in mails]
    )


def _time_of(event: str, otherwise: int) -> int:
    try:
        return int(datetime.fromisoformat(json.loads(event)["at"]).timestamp())
    except (ValueError, LookupError, TypeError):  # one damaged log must not keep the rest from opening
        return otherwise


def _turn_written_mail_into_notices(connection: sa.Connection) -> None:
    """Each tells all that has happened since the last card whose mail went out."""
    written = _rows(
        connection,
        "SELECT o.id, o.game, o.player, o.state, k.sender, "
        "(SELECT COALESCE(MAX(e.offer), 0) FROM outbox e WHERE e.game = o.game AND e.id < o.id AND e.state = 'sent' "
        "AND e.queued_at < o.queued_at) "
        "FROM outbox o LEFT JOIN reply_keys k ON k.key = o.key WHERE o.notice IS NULL",
    )
    for number, game, player, state, sender, since in written:
        notice: Json = {"kind": "game", "since": since}
        if sender:
            note = f"A reply came from {sender}. If that address is yours, reply `yes`."
            notice = {"kind": "sender", "heading": "Was that you?", "notes": [note], "sender": sender}
        _update(
            connection,
            "UPDATE outbox SET notice = :notice WHERE id = :id",
            [{"id": number, "notice": json.dumps(notice)}],
        )
        if state != "sent":
            _update(
                connection,
                "UPDATE seats SET told = :since WHERE game = :game AND player = :player AND told > :since",
                [{"game": game, "player": player, "since": since}],
            )


def _question(sender: str | None, guess: str | None, asks: Json) -> Json | None:
    sender, guess = sender or asks.get("sender"), guess if guess is not None else asks.get("guess")
    yes, no = list[Any](), list[Any]()
    if (invitation := asks.get("invitation")) and guess in (None, "yes", "no"):
        yes, no = ([{"type": "invitation", "invitation": invitation, "coming": coming}] for coming in (True, False))
        yes = no if guess == "no" else yes
    elif person := asks.get("moving"):
        yes, no = ([{"type": "finish-move", "person": person, "agreed": agreed}] for agreed in (True, False))
    elif guess:
        yes = [guess]
    if sender:
        accept, refuse = ({"type": "sender", "sender": sender, "accepted": accepted} for accepted in (True, False))
        return {"yes": [accept, *yes], "no": [refuse], "proof": True}
    if not yes and guess is None:
        return None
    turn = guess if guess and guess.startswith(("move ", "switch", "stay")) else None
    return {"yes": yes, "no": no, "settled": bool(asks.get("answered")), "turn": turn}


def _close_talk_that_was_passed_on(connection: sa.Connection) -> None:
    offers = _rows(connection, "SELECT key, game, player, offer, guess FROM reply_keys WHERE guess LIKE 'say %'")
    done = [
        {"key": key}
        for key, game, player, offer, guess in offers
        if any(entry.get("command") == guess for entry in _entries(connection, game, player, "said", offer or 0))
    ]
    _update(connection, "UPDATE reply_keys SET answered = 1 WHERE key = :key", done)


def _entries(connection: sa.Connection, game: int, player: str, kind: str, after: int = 0) -> list[Json]:
    """That player's events of one type, the oldest first. A damaged one is left out."""
    query = "SELECT body FROM events WHERE game = :game AND seq > :after AND body LIKE :kind ORDER BY seq"
    found = []
    for (body,) in _rows(connection, query, game=game, after=after, kind=f'%"type":"{kind}"%'):
        with suppress(ValueError):
            found.append(json.loads(body))
    return [entry for entry in found if entry.get("by") == player]


def _convert_questions(connection: sa.Connection) -> None:
    keys = []
    for key, sender, guess, asks in _rows(
        connection, "SELECT key, sender, guess, asks FROM reply_keys WHERE COALESCE(sender, guess, asks) IS NOT NULL"
    ):
        question = _question(sender, guess, about := json.loads(asks or "{}"))
        keys.append(
            {
                "key": key,
                "question": question and json.dumps(question),
                "person": about.get("person"),
                "game": about.get("game"),
            }
        )
    _update(
        connection,
        "UPDATE reply_keys SET question = :question, person = :person, last_game = :game WHERE key = :key",
        keys,
    )
    mails = []
    for number, stored, cause in _rows(connection, "SELECT id, notice, cause FROM outbox"):
        notice = json.loads(stored)
        if notice.keys() & {"sender", "guess", "asks"}:
            sender, guess, asks = (notice.pop(name, None) for name in ("sender", "guess", "asks"))
            notice["question"] = _question(sender, guess, about := json.loads(asks or "{}"))
            notice |= {"person": about.get("person"), "last_game": about.get("game")}
            if sender or asks:
                notice |= {"apart": True, "seen": [notice.pop("offer", None), None]}
            if notice.get("kind") == "invitation" and "invitation" in about:  # its time counts from when this leaves
                cause, notice["until"] = f"invitation {about['invitation']}", None
            mails.append({"id": number, "notice": json.dumps(notice), "cause": cause})
    _update(connection, "UPDATE outbox SET notice = :notice, cause = :cause WHERE id = :id", mails)


def _give_absences_to_persons(connection: sa.Connection) -> None:
    """From the newest of their games that has one. A game lists the end of the last, and any planned start and end.

    One that the host entered is for that game alone.
    """
    absences = {}
    for game, person, player, listed in _rows(
        connection,
        "SELECT g.id, s.person, s.player, g.away FROM seats s JOIN games g ON g.id = s.game "
        "WHERE s.address IS NOT NULL AND s.person IS NOT NULL AND g.status = 'active' AND g.away != '{}' ORDER BY g.id",
    ):
        via = next((entry.get("via") for entry in reversed(_entries(connection, game, player, "went_away"))), None)
        if via in ("mail", "web") and (away := json.loads(listed).get(player)):
            spans = [(0, away)] if isinstance(away, int) else [(0, away[0]), (away[1], away[2])]
            absences[person] = json.dumps([{"start": start, "until": until, "via": via} for start, until in spans])
    rows = [{"id": person, "absences": theirs} for person, theirs in absences.items()]
    _update(connection, "UPDATE persons SET absences = :absences WHERE id = :id", rows)
