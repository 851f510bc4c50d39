"""Check an export's hash chain and shuffle, with nothing but Python's standard library.

usage: python verify.py EXPORT [RECEIPT...]

It follows docs/log-format.md and shares no code with pbem. It does not check the rules or the clocks.
"""

import hashlib
import hmac
import json
import re
import sys
from pathlib import Path
from typing import Any


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def order(cards: list[str], secret: str, pass_number: int) -> list[str]:
    cards = sorted(cards)
    tags = [hmac.digest(secret.encode(), f"{pass_number}:{i}".encode(), "sha256") for i in range(len(cards))]
    return [card for _, card in sorted(zip(tags, cards, strict=True))]


def each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        sys.exit(f"a key is given twice among {[key for key, _ in pairs]}")
    return dict(pairs)


def verify(export: str, receipts: list[str]) -> str:
    hashes, events = ["0" * 64], []
    for seq, (claimed, text) in enumerate(re.findall(r"- hash: (\w+)\s+event: \|-\s+(.*\S)", export), 1):
        hashes.append(sha256(hashes[-1] + text))
        if hashes[-1] != claimed:
            sys.exit(f"event {seq}: the hash should be {hashes[-1]}")
        events.append(json.loads(text, object_pairs_hook=each_key_once)["event"])
    if not events:
        sys.exit("no events: give a file as pbem export wrote it")
    for receipt in receipts:
        if len(receipt) < 12:
            sys.exit(f"the receipt {receipt} is too short: give at least 12 digits")
        if not any(known.startswith(receipt.lower()) for known in hashes[1:]):
            sys.exit(f"no event has the receipt {receipt}")

    deck = [card for card, copies in events[0]["game"]["deck"].items() for _ in range(copies)]
    secrets = {sha256(secret): secret for event in events for secret in event.get("secrets", [])}
    # After each event: the secret in force, the pass, that pass's cards, and those of them still undrawn.
    piles: list[tuple[str | None, int, list[str], list[str]]] = [(None, 1, deck, deck)]
    checked = unchecked = 0
    for seq, event in enumerate(events, 1):
        secret, number, cards, undrawn = piles[event["to"] if event["type"] == "undone" else -1]
        if event["type"] == "deck_shuffled":
            secret, number, cards = secrets.get(event["commitment"]), 1, undrawn
        elif event["type"] == "card_drawn":
            if not undrawn:
                number, cards, undrawn = number + 1, deck, deck
            allowed = undrawn if secret is None else [order(cards, secret, number)[len(cards) - len(undrawn)]]
            if event["card"] not in allowed:
                sys.exit(f"event {seq}: {event['card']!r} is not the card that was due")
            checked, unchecked = checked + (secret is not None), unchecked + (secret is None)
            undrawn = list(undrawn)
            undrawn.remove(event["card"])
        piles.append((secret, number, cards, undrawn))
    return f"{len(events)} events are chained; {checked} draws match their secret; {unchecked} have none revealed"


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print(verify(Path(sys.argv[1]).read_text(encoding="utf-8-sig"), sys.argv[2:]))
