import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from pbem import Stale
from pbem.store import mailboxes


def test_a_failed_attempt_takes_back_only_its_own_rows_and_callbacks(db, host):
    called = []

    def add(tx, name):
        mailboxes.lock(tx, f"{name}@example.org")
        tx.on_commit.append(lambda: called.append(name))

    def refused(tx):
        with tx.attempt():
            add(tx, "refused")
            with tx.attempt():
                add(tx, "inner")
            raise Stale("Too late.")

    def work(tx):
        add(tx, "before")
        with pytest.raises(Stale):
            refused(tx)
        with pytest.raises(IntegrityError), tx.attempt():
            tx.run(text("INSERT INTO mailboxes (mailbox) VALUES ('before@example.org')"))
        with tx.attempt():
            add(tx, "kept")

    host.app.database.write(work)
    assert called == ["before", "kept"]
    assert sorted(host.sql("SELECT mailbox FROM mailboxes")) == [("before@example.org",), ("kept@example.org",)]
