import re

import httpx

from pbem.times import DAY
from pbem.web.server import serving
from tests.seasons.conftest import Club
from tests.support.programs import free_port


def test_members_are_linked_to_the_live_page_and_to_the_final(host, home):
    site = f"127.0.0.1:{free_port()}"
    with (
        Club(home, web=site, public_url=f"http://{site}") as club,
        serving(club.app, wake=lambda: None),
        httpx.Client(base_url=f"http://{site}", follow_redirects=True, trust_env=False) as browser,
    ):
        mails, link = club.begin(6, 1, final=True), club.season("s").link
        assert all(link in mail.text and f'href="{link}"' in mail.html for [mail] in mails.values())
        assert "<polyline" not in browser.get(link).text
        onlooker = club.next_round()[club.season("s").table[-1].player][0]
        page = browser.get(link, headers={"Accept-Language": "de"}).text
        assert "<polyline" in page and 'lang="de"' in page and "example.org" not in page
        games = {name: browser.get(path) for path, name in re.findall(r'<a href="([^"]+)">([^<]+)</a>', page)}
        assert {name: name in game.text for name, game in games.items()} == dict.fromkeys(club.names(), True)
        assert str(games["s-final"].url) in onlooker.text
        wrong = (link[:-1], f"{link}/game/9/1", f"{link}/game/1/{10**30}", f"{link}%00")
        assert [browser.get(url).status_code for url in wrong] == [404] * 4
        club.now += 200 * DAY
        assert browser.get(link).status_code == 200, "it is still running"
        club.end_season("s")
        club.now += 89 * DAY
        assert (browser.get(link).status_code, club.season("s").link) == (200, link)
        club.now += DAY
        assert [browser.get(url).status_code for url in (link, f"{link}/game/1/1")] == [404, 404]
        club.mails()
        [answer] = club.write("ann@example.org", "season")["ann"]
        assert club.season("s").link is None and link not in answer.text and "points" in answer.words
