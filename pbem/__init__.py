"""Frustration by email, on an event log. The names in `__all__` are the Python API: see docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.errors import Ambiguous, BadSetup, Error, Illegal, Incomplete, OutOfTurn, Refused, Unreadable
from pbem.errors import BadFile, BadSettings, Damaged, NotFound, Stale, Unavailable

if TYPE_CHECKING:
    from pbem.render.views import EventView, GameView
    from pbem.service import Result, Service
    from pbem.snapshot import Snapshot

__version__ = "1.2.0"

__all__ = [
    "Ambiguous",
    "BadFile",
    "BadSettings",
    "BadSetup",
    "Damaged",
    "Error",
    "EventView",
    "GameView",
    "Illegal",
    "Incomplete",
    "NotFound",
    "OutOfTurn",
    "Refused",
    "Result",
    "Service",
    "Snapshot",
    "Stale",
    "Unavailable",
    "Unreadable",
]

# Imported on first use, so that `pbem --help` does not wait for SQLAlchemy.
_HOMES = {
    "Service": "service",
    "Result": "service",
    "Snapshot": "snapshot",
    "GameView": "render.views",
    "EventView": "render.views",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'pbem' has no attribute {name!r}")
    return getattr(import_module(f"pbem.{_HOMES[name]}"), name)
