"""The bots, by name."""

from collections.abc import Callable

from engine.bots.simple import greedy_turn, random_turn
from engine.bots.strong import strong_turn
from engine.commands import Turn
from engine.state import State

Bot = Callable[[State, int], Turn]

BOTS: dict[str, Bot] = {"random": random_turn, "greedy": greedy_turn, "strong": strong_turn}
