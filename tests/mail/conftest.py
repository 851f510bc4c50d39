import pytest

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
