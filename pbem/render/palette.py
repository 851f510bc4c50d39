"""The board's colours, by name. They are written once, in board.css."""

import re

from pbem.render.templating import FOLDER

_LIGHT, _DARK = (
    dict(re.findall(r"--([\w-]+): (#\w+)", block))
    for block in re.findall(r":root \{(.*?)\}", (FOLDER / "board.css").read_text(encoding="utf-8"), re.S)
)
COLOURS: dict[str, str] = _LIGHT
DARK_COLOURS: dict[str, str] = _LIGHT | _DARK
