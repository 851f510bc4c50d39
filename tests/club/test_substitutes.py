import pytest

from pbem import BadSetup, Refused


def test_a_substitute_is_greeted_introduced_and_credited(db, club):
    club.start(board=club.tiny)
    club.seat("g", "ann", "Nina=nina@example.org")
    mails = {name: mail for name, [mail] in club.mails().items()}
    assert mails["nina"].subject.startswith("Your turn, Nina")
    assert "You play ann's token" in mails["nina"].words
    assert all(mails[name].subject.startswith("Nina now plays ann's token") for name in ("bob", "cy"))
    club.answer(mails["nina"], "1\n\nNina")
    assert club.handled.outcome == "played"
    club.move_person("nina@example.org", "nina@example.net")
    club.finish()
    assert sorted(row.player for row in club.standings()) == ["Nina", "bob", "cy"]
    assert sorted(club.rematch("g").state.tokens) == ["Nina", "bob", "cy"]


def test_a_substitute_has_the_seats_points_in_a_season(club):
    seats = [f"{name}={name}@example.org" for name in ("ann", "bob", "cy")]
    game = club.create_season("cup", seats, rounds=1, board=club.tiny).games[0].game
    club.seat(game, "bob", "Nina=nina@example.org")
    club.finish(game)
    assert {row.player: row.games for row in club.season("cup").table} == {"ann": 1, "bob": 0, "cy": 1, "Nina": 1}
    assert "Nina now plays bob" in club.season_page("cup")


def test_a_substitute_who_gets_no_mail_is_named_in_the_others_mail(club):
    club.start()
    club.seat("g", "ann", "Nina=none")
    club.mails()
    club.submit("g", "ann", "option 1")
    assert "Nina" in club.mails()["bob"][0].words


def test_an_address_alone_keeps_the_seats_name(club):
    club.start()
    club.seat("g", "ann", "Nina=nina@example.org")
    club.mails()
    club.seat("g", "ann", "anna@example.org")
    [mail] = club.mails()["anna"]
    assert mail.subject.startswith("Your turn, ann") and "Nina" not in mail.words


@pytest.mark.parametrize("holder", ["Bob=x@example.org", "undo=x@example.org", "=x@example.org", "Nina=", "Nina=bot"])
def test_a_bad_substitute_changes_nothing(club, holder):
    club.start()
    seq = club.history().seq
    with pytest.raises((BadSetup, Refused)):
        club.seat("g", "ann", holder)
    assert (club.history().seq, club.count("persons"), club.mails()) == (seq, 3, {})


def test_the_host_sees_who_was_seated(club, run):
    club.start()
    assert "Nina now plays ann's token" in run("seat", "g", "ann", "Nina=nina@example.org").stdout
    assert "now plays" not in run("seat", "g", "bob", "bob=a=b@example.org").stdout
