import httpx
import pytest

from pbem.web.server import serving
from tests.support.programs import free_port


@pytest.fixture
def web(monkeypatch):
    monkeypatch.setenv("PBEM_WEB", f"127.0.0.1:{free_port()}")


def test_the_web_link_leads_to_the_mail_and_names_nobody(web, club):
    link = club.open("g", ["Annabel=ann@example.org"], seats=4)
    with serving(club.app, lambda: None), httpx.Client(trust_env=False) as browser:
        page = browser.get(link.web_link).text
        assert f'href="{link.link}"' in page and "3 seats are free" in page
        assert "Annabel" not in page and "ann@" not in page
        assert browser.get(link.web_link[:-1]).status_code == 404
        club.close_link("g")
        assert browser.get(link.web_link).status_code == 410
