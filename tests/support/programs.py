"""Real programs that tests need, and what happens when one is missing."""

import os
import socket
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PBEM = str(Path(sys.executable).parent / "pbem")
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def missing(what):
    if os.environ.get("REQUIRE_ALL_TESTS"):
        pytest.fail(f"{what}, and REQUIRE_ALL_TESTS is set")
    pytest.skip(what)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    """For another process to get somewhere. The limit only keeps a broken test from hanging."""
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
