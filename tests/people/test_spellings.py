"""Time zones and addresses, as people write them."""

import base64
import quopri

import pytest

from engine.errors import Refused
from pbem.addresses import mailbox_of, untagged
from pbem.people.traces import Traces
from pbem.people.zones import zone_called


def test_time_zones():
    zones = {
        "europe/oslo": "Europe/Oslo",
        "New York": "America/New_York",
        "EST": "America/New_York",
        "UTC+2": "Etc/GMT-2",
    }
    assert {words: zone_called(words) for words in zones} == zones
    for words in ("Mars/Olympus", "../../etc/passwd", "localtime", "UTC+40"):
        with pytest.raises(Refused, match="no time zone"):
            zone_called(words)


def test_the_spellings_of_one_mailbox():
    assert untagged("A.nn+games@GoogleMail.com") == mailbox_of("ann@gmail.com")
    assert mailbox_of("ann@me.com") == mailbox_of("Ann@mac.com") == mailbox_of("ann@icloud.com")
    assert (
        len({mailbox_of(a) for a in ("a.nn@example.org", "ann@example.org", "+a@example.org", "+b@example.org")}) == 4
    )


def test_traces_of_an_address_are_found_in_any_encoding():
    mentions, text = Traces("ann@gmail.com"), ("word " * 14 + "A.nn+x@googlemail.com, she said").encode()
    encoded = (
        quopri.encodestring(text),
        b"Header: x\n\n" + base64.encodebytes(text * 3)[:-9],
        text.decode().encode("utf-16"),
    )
    assert all(map(mentions, (text, *encoded, "mailto:ann%40gmail.com", '"said\\nann@gmail.com."')))
    assert not any(map(mentions, ("joann@gmail.com", "jo.ann@gmail.com", "ann@gmail.com.au", "ann@example.org")))
    assert Traces("ann@xn--bcher-kva.example")("ann@b\u00fccher.example")
