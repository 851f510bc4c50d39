def test_the_host_moves_a_lost_mailbox(town, run):
    old_call = town.start()["ann"][0]
    assert "ann now goes to new@example.org" in run("people", "move", "ANN@example.org", "new@example.org").stdout
    new_call = next(mail for mail in town.mails()["new"] if mail.calls)
    town.answer(old_call, "1")
    assert "turn_played" not in town.types()
    town.answer(new_call, "1")
    assert town.handled.outcome == "played"
    assert "Nobody has the address" in run("people", "move", "ann@example.org", "x@example.org", code=1).stderr
    assert "not a mail address" in run("people", "move", "new@example.org", "nonsense", code=1).stderr
