"""How many bounces are known, and how many machines' mails are answered, in a folder of .eml files.

usage: python -m benchmarks.bounces FOLDER... [--list]

It is made for sisimai's set-of-emails. Each mail is made to be about one of ours: its In-Reply-To, and any Message-ID
that it returns, get our key. A failure notice is one that is not named arf-* or rfc3834-*, and does not report only a
delay or a delivery. One that names no mail cannot be matched, so it is counted apart. To see whether a mail would be
answered, it is also sent to our reply address. Mails with the same body count once.
"""

import argparse
import re
import tempfile
from pathlib import Path

from benchmarks.measuring import verdict
from pbem import Service

SEATS = [f"{player}={player}@example.org" for player in ("ann", "bob", "cy")]


def planted(raw: bytes, key: bytes) -> tuple[bytes, bool]:
    """And whether it names a mail at all."""
    head, _, body = raw.replace(b"\r\n", b"\n").partition(b"\n\n")
    ours = rb"\g<1>pbem.%s@localhost" % key
    head, answers = re.subn(rb"(?im)^(In-Reply-To:\s*<)[^>]*", ours, head)
    body, returns = re.subn(rb"(?i)(Message-ID:\s*(?:<|&lt;))[^>&\n]*", ours, body)
    return head + b"\n\n" + body, bool(answers or returns)


def is_failure(name: str, raw: bytes) -> bool:
    actions = {action.lower() for action in re.findall(rb"(?im)^Action: *(\w+)", raw)}
    delay = re.search(rb"(?im)^Subject:.*(delay|warning)", raw.replace(b"\r", b"").partition(b"\n\n")[0])
    failed = actions & {b"failed", b"failure", b"error", b"expired"} if actions else not delay
    return bool(failed) and not name.startswith(("arf", "rfc3834"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--list", action="store_true", help="print what became of each mail")
    options = parser.parse_args()
    found = sorted(path for folder in options.folders for path in folder.rglob("*.eml"))
    paths = {path.read_bytes().replace(b"\r", b"").partition(b"\n\n")[2].strip(): path for path in found}.values()
    if not paths:
        parser.error("there are no .eml files there")
    nameless = failures = known = mistaken = answered = without_reason = 0
    with tempfile.TemporaryDirectory() as home, Service(home, settings={"smtp": "", "db": ""}) as service:
        service.create("g", SEATS, seed="demo")
        key = re.search(rb"pbem\.(\w{20})@", min((Path(home) / "outbox" / "new").iterdir()).read_bytes())[1]
        for path in paths:
            raw, names_a_mail = planted(path.read_bytes(), key)
            handled, failure = service.receive(raw), is_failure(path.name, raw)
            bounce = handled.outcome == "bounce"
            failures += failure and names_a_mail
            nameless += failure and not names_a_mail
            known += failure and names_a_mail and bounce
            mistaken += bounce and not failure
            without_reason += bounce and handled.detail == "no reason given"
            service.resend_mail()
            keyed = service.receive(raw, recipient=f"pbem+{key.decode()}@localhost")
            answered += keyed.outcome != "bounce" and not keyed.detail.startswith("a machine's mail")
            service.resend_mail()
            if options.list:
                print(f"{path.name:32} {'failure' if failure else 'other':8}{handled.outcome:8}{handled.detail[:90]}")
    print(f"  known as bounces: {known} of {failures} failure notices; with no reason: {without_reason}")
    print(f"  failure notices that name no mail: {nameless}")
    print(f"  other mail taken for a bounce: {mistaken}; taken for a person's: {answered} of {len(paths)}")
    verdict("% of bounces known", 100 * known / max(failures, 1), at_least=99)
    verdict("% of machines' mails taken for a person's", 100 * answered / len(paths), at_most=1)


if __name__ == "__main__":
    main()
