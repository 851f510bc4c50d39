"""IDLE (RFC 2177), spoken on the client's socket.

IMAPClient's own fails on news that comes before the go-ahead, overlooks news that comes with it, and loses half of a
line that arrives in two pieces.
"""

import socket
from contextlib import suppress

_TAG = b"idle"


class Idle:
    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._line = bytearray()
        self.news = False

    def begin(self) -> bool:
        """False if the server refuses."""
        self._socket.sendall(_TAG + b" IDLE\r\n")
        while not (line := self._read_line()).startswith((b"+", _TAG)):
            pass
        return line.startswith(b"+")

    def listen(self, seconds: float) -> None:
        """Until a line ends, or the server has been silent that long."""
        self._socket.settimeout(seconds)
        try:
            with suppress(TimeoutError):
                self._read_line()
        finally:
            self._socket.settimeout(None)

    def end(self) -> None:
        self._socket.sendall(b"DONE\r\n")
        while not self._read_line().startswith(_TAG):
            pass

    def _read_line(self) -> bytes:
        while not self._line.endswith(b"\n"):
            if not (byte := self._socket.recv(1)):  # one at a time, since what follows our lines is the client's
                raise ConnectionResetError("it closed the connection")
            self._line += byte
        line, self._line = bytes(self._line), bytearray()
        self.news |= line.upper().rstrip().endswith(b" EXISTS")
        return line
