import os

import pytest

from pbem import BadSettings
from pbem.settings import load_settings
from pbem.settings_writing import write_settings
from tests.support.hosting import SEATS
from tests.support.scripted import ScriptedSmtp

AWKWARD = " a\tb\u00a0c \"d\" 'e' \\ #f: ``` é"


@pytest.fixture
def config(home):
    home.mkdir()
    return home / "config.yaml"


@pytest.fixture
def server():
    with ScriptedSmtp() as server:
        yield server


def test_the_questions_lead_to_a_running_game(server, run, home, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr("sys.platform", "linux")
    server.script = {"AUTH": lambda: server.script.clear() or "535 5.7.8 Wrong"}
    mailbox = ["games@example.org", "other", server.url, "none", "wrong-one"]
    again = ["y", "", "", "", "right-one"]
    rest = ["Dee", "", "nowhere", "", "y", "y", "g", "ann", "y", "g", " ".join(SEATS)]
    output = run("setup", stdin="\n".join(["no address", *mailbox, *again, *rest]) + "\n").output
    assert "wrong-one" not in output
    assert "right-one" not in output
    settings = load_settings()
    assert (settings.smtp.password, settings.mail, settings.board) == ("right-one", "turns", "express")
    assert (settings.host_name, settings.host_address) == ("Dee", "games@example.org")
    assert sorted(mail.to[0] for mail in server.mails[-3:]) == ["a", "b", "c"]
    assert f'"PBEM_HOME={home}"' in (tmp_path / "systemd/user/pbem.service").read_text()
    assert f'"PATH={os.get_exec_path()[0]}' in (tmp_path / "systemd/user/pbem.service").read_text()
    assert (home / "config.yaml").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("address", "servers"),
    [
        ("a@gmail.com", ("smtp.gmail.com", "tls", "imap.gmail.com", True)),
        ("a@me.com", ("smtp.mail.me.com", "starttls", "imap.mail.me.com", True)),
        ("a@yahoo.co.uk", ("smtp.mail.yahoo.com", "tls", "imap.mail.yahoo.com", False)),
        ("a@rocketmail.com", ("smtp.mail.yahoo.com", "tls", "imap.mail.yahoo.com", False)),
        ("a@aim.com", ("smtp.aol.com", "tls", "imap.aol.com", False)),
    ],
)
def test_a_large_providers_servers_are_filled_in(run, address, servers):
    run("setup", "--address", address, "--password-stdin", "--no-check", stdin="secret\n")
    settings = load_settings()
    assert (settings.smtp.host, settings.smtp.security, settings.imap.host, settings.plus_addressing) == servers
    assert (settings.imap.user, settings.imap.password, settings.board) == (address, "secret", "classic")


def test_icloud_with_ones_own_domain_logs_in_by_the_icloud_name(run, monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    run("setup", "--no-check", stdin="games@example.org\nicloud\ndee@icloud.com\nsecret\n\n\n\nn\n")
    run("setup", "--address", "games@example.org", "--board", "quick", "--no-check")
    settings = load_settings()
    assert (settings.address, settings.smtp.user, settings.imap.user) == ("games@example.org", *["dee@icloud.com"] * 2)
    flags = ("setup", "--address", "club@example.org", "--provider", "icloud", "--password-stdin", "--no-check")
    assert "--login" in run(*flags, stdin="secret\n").stderr
    run(*flags, "--login", "ed@me.com", stdin="secret\n")
    assert load_settings().imap.user == "ed@me.com"


def test_a_failed_test_saves_nothing_and_a_refused_plus_is_turned_off(server, run, config):
    flags = ("setup", "--address", "games@example.org", "--smtp", server.url, "--password-command", "echo x")
    config.write_text("poll_seconds: 5\n")
    server.script = {"AUTH": "535 5.7.8 Wrong"}
    run(*flags, code=1)
    assert config.read_text() == "poll_seconds: 5\n"
    server.script = {"RCPT TO:<games+": "550 5.1.1 No such user"}
    run(*flags)
    assert not load_settings().plus_addressing


def test_a_saved_password_stays_with_its_own_account(run):
    run("setup", "--address", "a@gmail.com", "--password-stdin", "--no-check", stdin="abcd\u00a0efgh\n")
    run("setup", "--address", "a@gmail.com", "--board", "quick", "--no-check")
    assert load_settings().smtp.password == "abcdefgh"
    assert "app password" in run("setup", "--address", "a@me.com", "--no-check", code=2).stderr


def test_plus_addressing_comes_back_with_a_provider_that_has_it(run):
    for address, plus in [("a@yahoo.com", False), ("a@aol.com", False), ("a@gmail.com", True)]:
        run("setup", "--address", address, "--password-stdin", "--no-check", stdin="secret\n")
        assert load_settings().plus_addressing == plus


def test_a_password_for_a_provider_that_takes_none_draws_a_warning(run):
    done = run("setup", "--address", "a@outlook.com", "--password-stdin", "--no-check", stdin="secret\n")
    assert "takes no app password" in " ".join(done.stderr.split())


def test_other_settings_and_comments_stay(run, config):
    config.write_bytes(b"\xef\xbb\xbf# mine\r\nMail: all  # all of it\r\naddress: old@example.org # old\r\ndb:\r\n")
    run("setup", "--address", "a@fastmail.com", "--password-stdin", "--no-check", stdin=AWKWARD + "\n")
    assert config.read_text().startswith("# mine\nmail: all  # all of it\naddress: a@fastmail.com # old\ndb:\n")
    assert load_settings().smtp.password == AWKWARD


@pytest.mark.parametrize("old", [b"{poll_seconds: 5}", "poll_seconds: 5\n".encode("utf-16"), b"  poll_seconds: 5\n"])
def test_a_layout_that_cannot_be_kept_is_left_alone(config, old):
    config.write_bytes(old)
    with pytest.raises(BadSettings, match="one unindented"):
        write_settings(config, {"host_name": "no: [yes]"})
    assert config.read_bytes() == old
