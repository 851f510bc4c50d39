"""Which language the page speaks, and that none of it stays English."""

import json
import re

from tests.support.made_up import english_in
from tests.web.test_home import words_of

NAMES = ("ann", "bob", "cy", "English", "Deutsch", "Español", "Français")


def language_of(answer):
    assert f'<html lang="{answer.headers["Content-Language"]}">' in answer.text
    return answer.headers["Content-Language"]


def test_the_switch_comes_first_then_the_person_then_the_browser(made_up, host, visitor):
    host.start()
    ann, likes = visitor("ann"), {"Accept-Language": f"xx, {made_up}-GR;q=0.9, en;q=0.8"}
    assert [language_of(ann.request("GET", ann.path, headers)) for headers in ({}, likes)] == ["en", made_up]
    ann.post("language", {"language": made_up})
    assert language_of(visitor("ann").page) == "en"  # a link alone changes nothing of the person's
    ann.pair().post("language", {"language": made_up})
    assert language_of(ann.request("GET", "/")) == language_of((other := visitor("ann")).page) == made_up
    assert language_of(other.request("GET", f"{other.path}?lang=en")) == language_of(other.load()) == "en"
    assert language_of(ann.load()) == made_up


def seen_in(html):
    """Its text, the attributes that are read out or shown, and the sentences for its script."""
    data = [json.loads(found) for found in re.findall(r"<script[^>]*application/json[^>]*>(.*?)</script>", html)]
    html = re.sub(r"<(script|style|code|footer)\b.*?</\1>|<small>(move|switch|stay).*?</small>", " ", html, flags=re.S)
    shown = re.findall(r'(?:aria-label|title|placeholder|data-sure|data-link|data-done)="([^"]*)"', html)
    return " ".join([words_of(html), *shown, *(sentences_in(each) for each in data)])


def sentences_in(value, told=False):
    if isinstance(value, dict):
        keys = "words prompt label idle title news refusal problem mail said meanings to_go"
        own = {key: item for key, item in value.items() if not (key == "words" and isinstance(item, str))}
        panels = [*value.get("panels", {}).values(), value.get("html", ""), value.get("answer", "")]
        return " ".join(
            [*(sentences_in(item, told or key in keys.split()) for key, item in own.items()), *map(seen_in, panels)]
        )
    if isinstance(value, list):
        return " ".join(sentences_in(item, told) for item in value)
    return re.sub(r"\{\w+\}", "", value) if told and isinstance(value, str) else ""


def test_a_whole_game_with_a_vote_an_absence_and_a_rematch_shows_no_english(made_up, host, visitor):
    host.start(["ann=ann@example.org", "bob=bob@example.org", "cy=bot"], board="quick", deadline="3d")
    ann, bob, watcher, seen = visitor("ann").pair(), visitor("bob"), visitor(), []
    for browser in (ann, bob, watcher):
        browser.client.headers["Accept-Language"] = made_up

    def look(*answers):
        seen.extend(sentences_in(answer.json()) for answer in (*answers, ann.get("/games")))
        seen.extend(seen_in(browser.load().text) for browser in (ann, bob))

    look(ann.do("1"), bob.do("1"), watcher.do("1"), ann.do("help"), ann.do("stop"), ann.do("timezone UTC"))
    look(ann.do("undo"), bob.do("agree"), bob.get("code"), bob.enter("1"))
    host.submit("g", "bob", "agree")
    look(ann.do("away 2 days"))
    look(ann.do("back"), watcher.post("/code", {"address": "x@example.org"}))
    while player := host.state("g").player:
        browser = ann if player == "ann" else bob
        view = browser.get("view").json()
        draft, seen[len(seen) :] = view["draft"], [sentences_in(view)]
        while draft["lit"] and not draft["whole"]:
            for square in ("A1", draft["lit"][0]):
                draft = browser.get("draft", card=view["card"], words=draft["words"], square=square).json()
                seen.append(sentences_in(draft))
        host.submit("g", player, "option 1")
    look()
    look(ann.do("rematch"))
    seen += [seen_in(ann.get(path).text) for path in ("log", "replay", "/", "/nothing", "/play/1.bob")]
    seen += [seen_in(watcher.get(path).text) for path in (watcher.path, "/")]
    assert set(english_in(" ".join(seen), NAMES)) == set()


def test_a_substitute_is_greeted_by_her_own_name_and_a_translated_subject_has_its_brackets(host, visitor):
    host.start(language="de", mail="turns")
    host.seat("g", "ann", "Nina=nina@example.org")
    call = next(mail for mail in host.maildir.take() if mail.to.startswith("nina"))
    assert ", Nina" in visitor("ann").page.text.partition("</title>")[0]
    host.receive(call.reply("1"))
    assert any(f"[{call.options[0]}]" in mail.subject for mail in host.maildir.take())
