import json
from urllib.parse import parse_qs, urlsplit


def test_a_stranger_joins_through_real_servers(smtp, imap, run):
    link = urlsplit(json.loads(run("open", "g", "--seats", 3, "a=bot", "b=bot", "--json").stdout)["link"])
    [subject] = parse_qs(link.query)["subject"]
    imap.deliver(f"From: Mary Smith <mary@example.org>\nTo: {link.path}\nSubject: {subject}\n\n".encode())
    run("tick")
    imap.deliver(smtp.mails[0].reply("yes"))
    run("tick")
    assert [mail.subject for mail in smtp.mails] == [
        "Join as Mary? - Frustration: g",
        "Your turn, Mary - Frustration: g",
    ]
