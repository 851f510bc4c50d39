"""Real SMTP and IMAP servers on loopback, with a test certificate authority."""

import getpass
import grp
import itertools
import json
import logging
import os
import pwd
import shutil
import ssl
import subprocess
import tempfile
import threading
import time
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.mails import Mail
from tests.support.programs import IS_ROOT, free_port, listening, missing, wait_until

ADDRESS = "games@example.org"
USER = "games"
PASSWORD = "correct-horse-battery"
TOKEN = "fresh-oauth-token"

logging.getLogger("mail.log").setLevel(logging.ERROR)  # aiosmtpd warns about itself at every login


class Authority:
    def __init__(self, folder):
        authority = trustme.CA()
        self.ca_file = folder / "ca.pem"
        self.server_file = folder / "server.pem"
        authority.cert_pem.write_to_path(self.ca_file)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(self.server_file)

    def server_context(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.server_file)
        return context


class Smtp:
    """Keeps players' mail in `mails`, and hands the service's own to `deliver`."""

    def __init__(self, authority, scheme="smtps", deliver=None):
        self.authority, self.scheme, self.deliver = authority, scheme, deliver
        self.port = free_port()
        self.url = f"{scheme}://{USER}@127.0.0.1:{self.port}"
        self.mails = []
        self.refusals = {}  # a reply, by the start of the recipients that get it
        self.sessions = []
        self._controller = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        context = self.authority.server_context()
        security = {
            "smtps": {"ssl_context": context, "auth_require_tls": False},
            "smtp+starttls": {"tls_context": context, "require_starttls": True},
            "smtp": {"auth_require_tls": False},
        }[self.scheme]
        self._controller = Controller(
            self, "127.0.0.1", self.port, authenticator=self._check, ready_timeout=30, **security
        )
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    def _check(self, _server, _session, _envelope, _mechanism, data):
        return AuthResult(success=(data.login, data.password) == (USER.encode(), PASSWORD.encode()), handled=False)

    async def auth_XOAUTH2(self, _server, arguments):
        expected = f"user={USER}\1auth=Bearer {TOKEN}\1\1".encode()
        return AuthResult(success=b64decode(arguments[1]) == expected, handled=False)

    async def handle_RCPT(self, _server, session, envelope, address, _options):
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        for start, reply in self.refusals.items():
            if address.startswith(start):
                return reply
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, session, envelope):
        if session not in self.sessions:
            self.sessions.append(session)
        if envelope.rcpt_tos[0].startswith(USER) and self.deliver:
            self.deliver(envelope.content)
        else:
            self.mails.append(Mail(envelope.content))
        return "250 OK"


class _TokenCheck(BaseHTTPRequestHandler):
    """Dovecot 2.4 asks a web server whose a token is. 2.3 takes it for a password."""

    def do_GET(self):
        good = self.path.endswith(PASSWORD)
        self.send_response(200 if good else 401)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"email": USER} if good else {}).encode())

    def log_message(self, *_):
        pass


class Dovecot:
    def __init__(self, authority, idle=True):
        self.authority, self.idle = authority, idle
        self.program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
        if self.program is None:
            missing("Dovecot is not installed")
        self.version = subprocess.check_output([self.program, "--version"], text=True)[:3]
        if self.version not in ("2.3", "2.4"):
            missing("Dovecot is neither 2.3 nor 2.4, whose configurations these tests write")
        self.port, self.starttls_port = free_port(), free_port()
        self.url = f"imaps://{USER}@127.0.0.1:{self.port}"
        self._numbers = itertools.count()
        self._process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="pbem-dovecot-"))
        self.folder.chmod(0o755)
        self.maildir = self.folder / "mail"
        self._owner = pwd.getpwnam("nobody" if IS_ROOT else getpass.getuser())
        self.junk, self.archive = self.maildir / ".Unwanted", self.maildir / ".Kept"
        folders = (self.maildir, self.junk, self.archive)
        for path in (folder / name for folder in folders for name in ("", "new", "cur", "tmp")):
            path.mkdir()
            os.chown(path, self._owner.pw_uid, self._owner.pw_gid)
        self._tokens = HTTPServer(("127.0.0.1", 0), _TokenCheck)
        threading.Thread(target=self._tokens.serve_forever, args=(0.05,), daemon=True).start()
        (self.folder / "dovecot.conf").write_text(self._config())
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._tokens.shutdown()
        self._tokens.server_close()
        shutil.rmtree(self.folder)

    def _config(self):
        owner, group = self._owner, grp.getgrgid(self._owner.pw_gid).gr_name
        unprivileged = f"""
            default_login_user = {owner.pw_name}
            default_internal_user = {owner.pw_name}
            default_internal_group = {group}
            service anvil {{
              chroot =
            }}"""
        certificate, user = self.authority.server_file, f"uid={owner.pw_uid} gid={owner.pw_gid} home={self.maildir}"
        before_2_4 = f"""
            ssl_cert = <{certificate}
            ssl_key = <{certificate}
            mail_location = maildir:{self.maildir}
            {"" if self.idle else "imap_capability = IMAP4rev1"}
            passdb {{
              driver = static
              args = password={PASSWORD}
            }}
            userdb {{
              driver = static
              args = {user}
            }}"""
        since_2_4 = f"""
            dovecot_config_version = 2.4.0
            dovecot_storage_version = 2.4.0
            ssl_server_cert_file = {certificate}
            ssl_server_key_file = {certificate}
            mail_driver = maildir
            mail_path = {self.maildir}
            mail_inbox_path = {self.maildir}
            mail_home = {self.maildir}
            mail_uid = {owner.pw_uid}
            mail_gid = {owner.pw_gid}
            imap_capability {{
              IDLE = {"yes" if self.idle else "no"}
            }}
            oauth2 {{
              introspection_mode = get
              introspection_url = http://127.0.0.1:{self._tokens.server_port}/
            }}
            passdb static {{
              password = {PASSWORD}
            }}"""
        return f"""{before_2_4 if self.version == "2.3" else since_2_4}
            base_dir = {self.folder}/run
            state_dir = {self.folder}/state
            log_path = {self.folder}/log
            protocols = imap
            listen = 127.0.0.1
            auth_failure_delay = 0
            auth_mechanisms = plain xoauth2
            first_valid_uid = 1
            {"" if IS_ROOT else unprivileged}
            namespace inbox {{
              inbox = yes
              mailbox Unwanted {{
                special_use = \\Junk
              }}
              mailbox Kept {{
                special_use = \\Archive
              }}
            }}
            service imap-login {{
              chroot =
              inet_listener imap {{
                port = {self.starttls_port}
              }}
              inet_listener imaps {{
                port = {self.port}
              }}
            }}
        """

    def start(self):
        command = [self.program, "-F", "-c", self.folder / "dovecot.conf"]
        self._process = subprocess.Popen(command, start_new_session=True)
        wait_until(lambda: listening(self.port), "Dovecot to start")

    def stop(self):
        """Its whole process group, so that open connections drop too."""
        if self._process:
            os.killpg(self._process.pid, 9)
            self._process.wait()
            self._process = None
            wait_until(lambda: not listening(self.port), "Dovecot to stop")
            (self.folder / "run" / "master.pid").unlink(missing_ok=True)

    def deliver(self, raw, days_old=0, junk=False, archived=False, flags=""):
        moment = time.time() - days_old * 86400
        draft = self.maildir / "tmp" / f"{int(moment)}.M{next(self._numbers):06}.test"
        draft.write_bytes(raw)
        draft.chmod(0o644)
        os.utime(draft, (moment, moment))
        folder = self.junk if junk else self.archive if archived else self.maildir
        draft.rename(folder / (f"cur/{draft.name}:2,{flags}" if flags else f"new/{draft.name}"))

    def renumber(self):
        """Lose the index, as a restore from backup does, so that the folder gets a new UIDVALIDITY."""
        self.stop()
        for path in self.maildir.glob("dovecot*"):
            path.unlink()
        (self.maildir / "dovecot-uidlist").write_text("3 V12345 N1\n")
        os.chown(self.maildir / "dovecot-uidlist", self._owner.pw_uid, self._owner.pw_gid)
        self.start()

    def stored(self):
        """File names, which in a Maildir end with the flags."""
        return [path.name for name in ("new", "cur") for path in self.maildir.glob(f"**/{name}/*")]
