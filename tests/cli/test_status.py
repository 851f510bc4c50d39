import json

from pbem.times import DAY
from tests.support.hosting import SEATS, Host
from tests.support.scripted import ScriptedSmtp


def test_status_says_who_is_awaited_and_what_needs_the_host_on_one_screen(db, host, run):
    assert run("status").stdout.endswith("Nothing needs you.\n")
    host.start(deadline="3d")
    host.sql("UPDATE outbox SET state = 'bounced', error = 'full' WHERE player = 'ann'")
    host.now += DAY
    for number in range(8):
        host.create(f"later{number}", [seat.partition("=")[0] for seat in SEATS])
    board = host.status()
    assert (board.in_play, board.awaited[0].game, board.awaited[0].player, board.serving) == (9, "g", "ann", False)
    assert [need.kind for need in board.needs] == ["undelivered", "setup", "stalled"]
    lines = run("status").stdout.splitlines()
    assert len(lines) <= 24
    assert {"  and 3 more: pbem games --active", "  - Stalled: g. See pbem games --stalled."} <= set(lines)
    assert json.loads(run("status", "--json").stdout)["mail"]["bounced"] == 1
    seen = []
    host.serve(stop=lambda: not seen.append(host.status().serving))
    assert seen == [True]


def test_help_is_a_command_and_backup_points_the_way(run):
    for words in ((), ("new",), ("db", "backup")):
        assert run("help", *words).stdout == run(*words, "--help").stdout
    assert "'status'" in run("help", "staus", code=2).stderr
    for words in (("backup", "x.db"), ("help", "backup")):
        assert "pbem db backup FILE" in run(*words, code=2).stderr


def test_a_throttle_on_us_is_not_put_down_to_the_recipient(home):
    throttle = "550 Request failed; Mailbox unavailable"
    with ScriptedSmtp({".": throttle}) as smtp, Host(home, smtp=smtp.url, smtp_password="secret") as host:
        host.create("g", SEATS)
        [need] = (need for need in host.status().needs if need.kind == "undelivered")
    assert throttle in need.problem and "tried again" in need.problem and "ann@" not in need.problem
