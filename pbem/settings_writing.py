"""Change some settings in config.yaml, and leave the rest of the file as its owner wrote it."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from pbem.errors import BadSettings
from pbem.settings import create_private, read_config


def write_settings(config: Path, changes: Mapping[str, str]) -> None:
    """An empty value removes a setting."""
    config = config.resolve()
    wanted = {name: value for name, value in {**read_config(config), **changes}.items() if value}
    draft = config.with_name(f".{config.name}.{os.getpid()}.partial")
    try:
        create_private(draft)
        if not _edit(config, draft, changes, wanted):
            raise BadSettings(
                f"{config} cannot be edited safely, so it is as it was. Save it as UTF-8, with one unindented "
                "`name: value` on each line, and run pbem setup again."
            )
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(config)
    except OSError as error:
        raise BadSettings(f"Cannot write {config}: {error.strerror}. It is as it was.") from None
    finally:
        draft.unlink(missing_ok=True)


def _edit(config: Path, draft: Path, changes: Mapping[str, str], wanted: dict[str, str]) -> bool:
    """Whether an edited copy came to read as wanted. It may not, in a file with anchors or braces."""
    with suppress(UnicodeError, yaml.YAMLError, BadSettings):
        draft.write_bytes(_edited(config.read_text("utf-8-sig"), dict(changes)).encode())
        return {name: value for name, value in read_config(draft).items() if value} == wanted
    return False


def _edited(text: str, changes: dict[str, str]) -> str:
    root = yaml.compose(text, yaml.BaseLoader)
    for key, value in reversed(root.value if isinstance(root, yaml.MappingNode) else []):
        if (name := key.value.lower()) in changes:
            new = changes.pop(name)
            line = f"{name}: {_scalar(name, new)}" if new else ""
            text = text[: key.start_mark.index] + line + text[value.end_mark.index :]
    added = "".join(f"{name}: {_scalar(name, value)}\n" for name, value in changes.items() if value)
    return f"{text.rstrip()}\n{added}".lstrip("\n")


def _scalar(name: str, value: str) -> str:
    style = '"' if "password" in name or not value.isprintable() else None
    node = yaml.ScalarNode("tag:yaml.org,2002:str", value, style=style)
    text = yaml.serialize(node, Dumper=yaml.BaseDumper, width=2**30, allow_unicode=value.isprintable())
    return str(text).split("\n")[0]
