"""SMTP and IMAP servers on loopback that misbehave to order."""

import re
import socketserver
import threading
from contextlib import suppress

from tests.support.mails import Mail

TRICKLE = object()  # as a reply: a byte now and then, and never the end of a line


class _Scripted:
    def __enter__(self):
        converse, self.ended, self.heard = self.converse, threading.Event(), []

        class Handler(socketserver.StreamRequestHandler):
            disable_nagle_algorithm = True

            def handle(self):
                with suppress(OSError):
                    converse(self.rfile, self.wfile)

        self._server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler)
        self.url = f"{self.scheme}://games@127.0.0.1:{self._server.server_address[1]}"
        self._server.daemon_threads = True
        threading.Thread(target=self._server.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self.ended.set()
        self._server.shutdown()
        self._server.server_close()

    def say(self, out, reply):
        while reply is TRICKLE and not self.ended.wait(0.02):
            out.write(b"2")
        if reply is not TRICKLE:
            out.write((reply if isinstance(reply, bytes) else reply.encode()) + b"\r\n")


class ScriptedSmtp(_Scripted):
    """`script` has replies by the start of a command, or by "greeting" or "."; a function may give the reply."""

    scheme = "smtp"

    def __init__(self, script=()):
        self.script, self.mails = dict(script), []

    def converse(self, lines, out):
        def answer(command, usual):
            reply = next((reply for start, reply in self.script.items() if command.startswith(start)), usual)
            reply = reply() if callable(reply) else reply
            if command == "." and reply is not TRICKLE and reply.startswith("250"):
                self.mails.append(Mail(data))
            self.say(out, reply)
            return "" if reply is TRICKLE else reply

        reply = answer("greeting", "220 ready")
        while not reply.startswith(("421", "221")) and (line := lines.readline().decode().strip()):
            self.heard.append(line)
            usual = {
                "EHLO": "250-hello\r\n250 AUTH PLAIN XOAUTH2",
                "AUTH": "235 in" if line.count(" ") == 2 else "334 ",
                "DATA": "354 go on",
                "QUIT": "221 bye",
            }
            reply = answer(
                line[:4].upper() + line[4:],
                "235 in" if reply.startswith("334") else usual.get(line[:4].upper(), "250 fine"),
            )
            if reply.startswith("354"):
                data = b"".join(
                    line.removeprefix(b".") for line in iter(lambda: lines.readline() or b".\r\n", b".\r\n")
                )
                reply = answer(".", "250 taken")


class ScriptedImap(_Scripted):
    """`script` has replies by a pattern for the command. TAG in one stands for the command's tag."""

    scheme = "imap"

    def __init__(self, script=(), capabilities="IDLE"):
        self.script, self.capabilities, self.messages = dict(script), capabilities, []
        self.folders = {"INBOX": ("", self.messages)}  # each with its flags
        self.arrived = {}  # the INTERNALDATE of each message that has one

    def converse(self, lines, out):
        self.say(out, self.script.get("greeting", "* OK ready"))
        messages = self.messages
        while line := lines.readline().decode().strip():
            if line != "DONE":
                tag, line = line.split(" ", 1)
            self.heard.append(line)
            if line.startswith("EXAMINE"):
                messages = self.folders.get(line[8:].strip('"'), ("", []))[1]
            reply = next((reply for pattern, reply in self.script.items() if re.match(pattern, line)), None)
            reply = (reply() if callable(reply) else reply) or self._usual(line, messages)
            if isinstance(reply, list):  # in pieces
                *pieces, reply = reply
                for piece in pieces:
                    out.write(piece.encode())
                    self.ended.wait(0.3)
            self.say(out, reply.replace("TAG", tag) if isinstance(reply, str) else reply)
            if isinstance(reply, str) and reply.startswith("* BYE"):
                return

    def _usual(self, line, messages):
        count, words = len(messages), line.split()
        if words[:2] == ["UID", "FETCH"]:
            uids = map(int, words[2].split(","))
            return "".join(self._fetched(messages, uid, "HEADER" in line) for uid in uids) + "TAG OK done"
        listed = (f'* LIST ({flags}) "/" "{name}"\r\n' for name, (flags, _) in self.folders.items())
        return {
            "CAPABILITY": f"* CAPABILITY IMAP4rev1 {self.capabilities}\r\nTAG OK done",
            "EXAMINE": f"* {count} EXISTS\r\n* OK [UIDVALIDITY 7] ok\r\n* OK [UIDNEXT {count + 1}] ok\r\nTAG OK done",
            "UID": " ".join(["* SEARCH", *map(str, range(1, count + 1))]) + "\r\nTAG OK done",
            "LIST": "".join(listed) + "TAG OK done",
            "ID": "* ID NIL\r\nTAG OK done",
            "IDLE": "+ idling",
            "LOGOUT": "* BYE\r\nTAG OK done",
        }.get(words[0], "TAG OK done")

    def _fetched(self, messages, uid, head_only):
        whole = messages[uid - 1].replace(b"\n", b"\r\n").replace(b"TAG", b"TaG").decode()
        text, part = (whole.partition("\r\n\r\n")[0] + "\r\n\r\n", "HEADER") if head_only else (whole, "")
        facts = f"UID {uid} RFC822.SIZE {len(whole)}"
        if arrived := self.arrived.get(messages[uid - 1]):
            facts += f' INTERNALDATE "{arrived}"'
        return f"* {uid} FETCH ({facts} BODY[{part}] {{{len(text.encode())}}}\r\n{text})\r\n"
