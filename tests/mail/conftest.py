import pytest

from pbem.mail.transport import smtp as smtp_module
from pbem.mail.transport import watchdog
from tests.support.mailservers import ADDRESS, PASSWORD, Authority, Dovecot, Smtp


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path)


@pytest.fixture
def configure(authority, monkeypatch):
    def configure(**settings):
        usual = {"address": ADDRESS, "ca_file": authority.ca_file, "smtp_password": PASSWORD, "imap_password": PASSWORD}
        for name, value in (usual | settings).items():
            monkeypatch.setenv(f"PBEM_{name.upper()}", str(value))

    return configure


@pytest.fixture
def smtp(authority, configure):
    with Smtp(authority) as server:
        configure(smtp=server.url)
        yield server


@pytest.fixture
def imap(authority, configure, smtp):
    with Dovecot(authority) as server:
        smtp.deliver = server.deliver
        configure(imap=server.url)
        yield server


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "STEP_SECONDS", 0.4)
    monkeypatch.setattr(watchdog, "SLOW_SECONDS", 0.1)
    monkeypatch.setattr(smtp_module, "FINAL_DOT_SECONDS", 0.2)
