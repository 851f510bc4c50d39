"""What a release's manual offers to programs. `python -m tests.support.interface` prints it, to be frozen."""

import inspect
import json

import click

import pbem
from cli.main import pbem as command_line


def _arguments(value):
    if inspect.isclass(value) and hasattr(value, "__struct_fields__"):
        return list(value.__struct_fields__)
    return list(inspect.signature(value).parameters) if inspect.isfunction(inspect.unwrap(value)) else []


def offered(path, value):
    yield path, _arguments(value)
    for name, member in inspect.getmembers(value) if inspect.isclass(value) else ():
        if (name == "__init__" or not name.startswith("_")) and inspect.isfunction(member):
            yield f"{path}.{name}", _arguments(member)


def _flags(path, command):
    yield path, [flag for parameter in command.params for flag in parameter.opts]
    context = click.Context(command)
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from _flags(f"{path} {name}", command.get_command(context, name))


def interface():
    """Each function, class and command, with its arguments, fields or flags."""
    found = dict(_flags("pbem", command_line))
    for name in pbem.__all__:
        found.update(offered(f"pbem:{name}", getattr(pbem, name)))
    return found


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(name)}: {json.dumps(parts)}" for name, parts in interface().items()) + "\n}")
