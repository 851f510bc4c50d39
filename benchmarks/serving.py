"""The memory of a real `pbem serve`, over turns that come by IMAP and go by SMTP. Needs Dovecot, and Linux.

usage: python -m benchmarks.serving [TURNS]
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import verdict
from pbem import Service
from tests.support.mailservers import ADDRESS, PASSWORD, Authority, Dovecot, Smtp
from tests.support.programs import PBEM, wait_until

GAMES_AT_ONCE = 40
SEATS = [f"{player}={player}@example.org" for player in ("ann", "bob", "cy")]


def resident_megabytes(pid: int) -> float:
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def drive(service: Service, smtp: Smtp, imap: Dovecot, pid: int, turns: int) -> None:
    played, began = 0, time.monotonic()
    for game in range(GAMES_AT_ONCE):
        service.create(f"first{game}", SEATS)
    while played < turns:
        wait_until(lambda: smtp.mails, "mail")
        mail = smtp.mails.pop(0)
        if mail.text.startswith("[pbem] You won"):
            service.create(f"after{played}-{mail.key}"[:32], SEATS)
        elif mail.my_turn:
            imap.deliver(mail.reply("1"))
            played += 1
            if played % (turns // 10) == 0:
                print(
                    f"  {played:>6,} turns: {resident_megabytes(pid):.1f} MB, {time.monotonic() - began:.0f} s",
                    flush=True,
                )
    verdict("MB resident", resident_megabytes(pid), at_most=150)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        authority = Authority(Path(folder))
        with Dovecot(authority) as imap, Smtp(authority) as smtp:
            settings = {"address": ADDRESS, "ca_file": str(authority.ca_file), "smtp": smtp.url, "imap": imap.url}
            settings |= {"smtp_password": PASSWORD, "imap_password": PASSWORD, "poll_seconds": "2", "home": folder}
            os.environ.update({f"PBEM_{name.upper()}": value for name, value in settings.items()})
            with Service() as service, subprocess.Popen([PBEM, "serve"], stderr=subprocess.DEVNULL) as serving:
                try:
                    drive(service, smtp, imap, serving.pid, int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
                finally:
                    serving.terminate()


if __name__ == "__main__":
    main()
