"""What setup offers once mail works: a systemd unit, and a first game."""

import os
import shutil
import sys
from pathlib import Path

import click
from platformdirs import user_config_path

from cli.output import complain, say, warn_of_waiting_mail
from pbem import Error, Service

_UNIT = """\
[Unit]
Description=Frustration by mail

[Service]
Environment={home}
# As in the shell that ran pbem setup, so that a password command is found.
Environment={path}
ExecStart={program} serve
Restart=on-failure
RestartSec=10
# A slow mail server gets ten minutes to confirm a mail.
TimeoutStopSec=11min

[Install]
WantedBy=default.target
"""


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%").replace("\n", "\\n") + '"'


def write_unit(home: Path) -> None:
    program = shutil.which("pbem", path=os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]))
    search = os.pathsep.join(folder for folder in os.get_exec_path() if os.path.isabs(folder))
    unit = _UNIT.format(
        home=_quoted(f"PBEM_HOME={home}"), path=_quoted(f"PATH={search}"), program=_quoted(program or "pbem")
    )
    path = user_config_path("systemd") / "user" / "pbem.service"
    if path.exists() and path.read_bytes() != unit.encode():
        say(f"{path} exists and differs, so it stays. Mine would be:\n\n{unit}")
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(unit.encode())
    say(f"Wrote {path}\nTo run it now, after logging out, and after each restart:")
    say("  systemctl --user enable --now pbem\n  loginctl enable-linger")


def offer_a_game() -> bool:
    """Whether one was started."""
    while click.confirm("\nStart a first game now?"):
        game = click.prompt("A name for the game", default="first")
        say("Give 3 to 5 players, in order of play, such as:\n  ann=ann@example.org bob=bob@example.org cy=bot")
        seats = click.prompt("Players").replace(",", " ").split()
        try:
            with Service.for_command_line() as service:
                result = service.create(game, seats)
        except Error as error:
            complain(str(error))
            continue
        say(f"\n{result.state.game} has begun, and it is {result.state.player}'s turn.")
        warn_of_waiting_mail(result.mail_problem)
        return True
    return False
