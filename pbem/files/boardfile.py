"""Board files, and the boards that ship with pbem."""

from functools import cache
from pathlib import Path

from engine.errors import did_you_mean, listed
from engine.forms import read_kit
from engine.setup import Kit
from pbem.errors import BadFile
from pbem.files.yamlfile import blaming, load

SHIPPED = Path(__file__).parent.parent / "boards"


def shipped_names() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


@cache
def shipped(name: str) -> Kit:
    return _read(SHIPPED / f"{name}.yaml")


def classic() -> Kit:
    return shipped("classic")


def load_board(name_or_path: str | Path | None) -> Kit:
    if name_or_path is None:
        return classic()
    path, name = Path(name_or_path), str(name_or_path).lower()
    if name in shipped_names() and not path.is_file():
        return shipped(name)
    if not path.exists():
        hint = did_you_mean(name, shipped_names()) or f"The built-in boards are {listed(shipped_names(), 'and')}."
        raise BadFile(f"There is no board file {path}. {hint}")
    return _read(path)


def _read(path: Path) -> Kit:
    with blaming(path):
        return read_kit(load(path), path.stem)
