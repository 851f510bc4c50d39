import json

import pytest

from pbem import Illegal, NotFound
from pbem.table.requests import End, Undo
from tests.support.hosting import position


def test_undo_takes_back_the_last_persons_turn_with_the_bots_after_it(host):
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])
    before = host.state("g")
    host.play()
    played = host.state("g")
    mail = host.order(Undo(reason="a slip"))["ann"]
    assert position(host.state("g")) == position(before)
    assert [event.seq for event in host.events("g") if event.undone] == list(range(before.seq + 1, played.seq + 1))
    assert 'back to turn 1. Reason: "a slip" Taken back: your [move' in mail.words
    assert 'seen: "move 4 hinder 2", "move 5 obstruct" and "move 6 obstruct"' in mail.words


def test_the_same_cards_and_option_numbers_come_back(host):
    options = host.start()["ann"].options
    host.play(3)
    played = host.state("g")
    assert host.order(Undo(to=3))["ann"].options == options
    host.play(3)
    assert position(host.state("g")) == position(played)


def test_redo_restores_the_undone_branch(host):
    host.start()
    host.play(4)
    tip = host.state("g")
    host.order(Undo(to=3))
    host.say("ann", "option 2")
    other_branch = host.state("g")
    host.order(Undo(to=tip.seq))
    assert position(host.state("g")) == position(tip)
    assert [event.seq for event in host.events("g") if event.undone] == list(range(tip.seq + 2, other_branch.seq + 1))
    assert host.audit().ok


def test_every_event_is_a_target_and_lands_on_a_choice(host):
    host.start()
    host.play(3)
    draws = [event.seq for event in host.events("g") if event.type == "card_drawn"]
    for target in range(1, draws[-1]):
        host.order(Undo(to=target))
        nearest = max((seq for seq in draws if seq <= target), default=draws[0])
        assert position(host.state("g")) == position(host.state("g", at=nearest))
        host.order(Undo(to=draws[-1]))


def test_a_reshuffle_keeps_the_card_in_hand_and_outlives_a_later_undo(host):
    host.start()
    host.play()
    assert "A new shuffle orders" in host.order(Undo(reshuffle=True))["bob"].words
    shuffle = host.history().position.shuffle
    assert (host.state("g").card, len(shuffle.cards)) == ("move 4 obstruct", 52)
    host.play()
    host.order(Undo())
    assert host.history().position.shuffle == shuffle


def test_undo_out_of_a_finished_game_shuffles_again_and_redo_reveals_that_too(host):
    host.start(["ann", "bob", "cy"])
    host.finish()
    won = host.state("g")
    host.order(Undo())
    assert (host.state("g").winner, host.types()[-1]) == (None, "deck_shuffled")
    host.order(Undo(to=won.seq))
    assert position(host.state("g")) == position(won)
    assert len(host.history().table.revealed) == 2
    assert (host.audit().ok, host.audit().unverified) == (True, 0)


def test_undo_across_a_pass_of_the_deck(host):
    host.start(["ann", "bob", "cy", "di", "ed"])
    seen = {}
    while host.state("g").turn < 57:
        seen[host.state("g").turn] = host.state("g")
        host.play()
    host.order(Undo(to=seen[max(turn for turn in seen if turn < 52)].seq))
    while (state := host.state("g")).turn < 57:
        assert position(state) == position(seen[state.turn])
        host.play()
    host.order(End())
    assert (host.audit().ok, host.audit().unverified) == (True, 0)


def test_undo_rewinds_the_game_but_not_the_table(host):
    host.start()
    host.play()
    host.say("cy", "say hello\naway 3 days\nquiet on")
    host.order(Undo())
    assert not any(event.undone for event in host.events("g") if event.by == "cy")
    assert host.history().table.seats["cy"].quiet


def test_end_reveals_the_secret_and_can_be_undone(host):
    host.start()
    assert "secret: demo" in host.order(End())["cy"].words
    assert (host.state("g").status, host.state("g").player, host.state("g").card) == ("ended", None, None)
    with pytest.raises(Illegal, match="called it off"):
        host.say("ann", "option 1")
    with pytest.raises(Illegal, match="only the host can reopen"):
        host.say("ann", "undo to 3")
    assert "open again" in host.order(Undo(to=4))["bob"].words
    assert host.state("g").player == "ann"


@pytest.mark.parametrize(
    ("command", "error"),
    [(Undo(), Illegal), (Undo(to=3), Illegal), (Undo(to=0), NotFound), (Undo(to=99), NotFound)],
)
def test_an_undo_with_nothing_to_undo_is_refused(host, command, error):
    host.start()
    with pytest.raises(error):
        host.order(command)
    assert host.state("g").seq == 3


def test_undo_to_a_turn_makes_it_that_turn_on_the_branch_in_effect(host):
    host.start(["ann", "bob", "cy"])
    host.play(3)
    host.undo("g", to_turn=1)
    host.say("ann", "option 2")
    second = host.state("g")
    host.play(2)
    for player, words in (("cy", "Undo to turn 2, please"), ("ann", "agree"), ("bob", "agree")):
        host.say(player, words)
    assert (position(host.state("g")), host.audit().problems) == (position(second), [])
    assert [event.turn for event in host.events("g") if event.type == "undone"] == [1, 2]
    for turn, reason in ((2, "already stands"), (3, "It is turn 2, so there is no turn 3"), (0, "from 1 to 2")):
        with pytest.raises(Illegal, match=reason):
            host.undo("g", to_turn=turn)


def test_a_dry_run_says_what_an_undo_would_do(run):
    run("new", "g", "ann", "bob=bot", "cy", "--seed", "demo")
    run("play", "g", "ann", "move B4 obstruct D1")
    before = run("export", "g").stdout
    told = " ".join(run("undo", "g", "--to-turn", 2, "--dry-run").stdout.split())
    assert "return the game to turn 1 (event 3). It would take back 2 turns: ann's `move B4 obstruct D1`" in told
    assert "No person had a choice on turn 2" in told
    assert json.loads(run("undo", "g", "--dry-run", "--json").stdout)["turn"] == 1
    assert "not both" in run("undo", "g", "--to-turn", 1, "--to", 3, code=2).stderr
    assert run("export", "g").stdout == before
    assert json.loads(run("undo", "g", "--to-turn", 1, "--json").stdout)["turn"] == 1


@pytest.mark.parametrize("answered", ["the latest mail", "the invitation"])
def test_a_doubled_undo_mail_against_bots_takes_back_one_turn(host, careful_turns, answered):
    invitation = host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])["ann"]
    host.reply("ann", "1")
    before = host.state("g")
    latest = host.reply("ann", "1")["ann"]
    for _ in range(2):  # with a new Message-ID each time, as when Send is pressed twice
        host.receive((latest if answered == "the latest mail" else invitation).reply("undo"))
    assert position(host.state("g")) == position(before)
    assert "There has been an undo since" in host.maildir.take()[-1].words


@pytest.mark.parametrize("headers", [{}, {"quote": False, "In_Reply_To": None, "To": "pbem@localhost"}])
def test_a_doubled_undo_of_the_last_mail_takes_back_one_turn(host, careful_turns, headers):
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"], board="quick")
    ending = host.finish()["ann"]
    for _ in range(2):
        host.receive(ending.reply("undo", References=ending.id, **headers))
    assert host.types().count("undone") == 1
