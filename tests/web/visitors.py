"""The page's server as a script sees it, with no browser."""

import json
import re
from urllib.parse import urlsplit

import httpx


def mailed_codes(host):
    host.send_mail()
    subjects = (str(mail.message["Subject"]) for mail in host.maildir.take())
    return [code[1] for subject in subjects if (code := re.search(r"(\d{6}) is your code", subject))]


class Visitor:
    """One browser. It keeps its cookie by hand, so that a Secure one goes over plain loopback too."""

    def __init__(self, host, link):
        self.host, self.cookie, self.language = host, None, None
        self.origin = "http://{}:{}".format(*host.settings.web)
        self.path = urlsplit(link).path
        self.client = httpx.Client(base_url=self.origin, trust_env=False, verify=False, timeout=60)
        self.load()

    def request(self, method, path, headers=None, **options):
        cookies = "; ".join(filter(None, (self.cookie, self.language)))
        headers = {name: value for name, value in ({"Cookie": cookies} | (headers or {})).items() if value}
        response = self.client.request(method, path, headers=headers, **options)
        self.client.cookies.clear()
        for cookie in response.headers.get_list("set-cookie"):
            setattr(self, "language" if "language" in cookie else "cookie", cookie.partition(";")[0])
        return response

    def load(self):
        self.page = self.request("GET", self.path)
        found = re.findall(r'<script type="application/json" id="(?:page|view)">(.*?)</script>', self.page.text)
        self.view = json.loads(found[-1]) if found else None
        return self.page

    def get(self, name, **query):
        return self.request("GET", self._path_of(name), params=query)

    def _path_of(self, name):
        return name if name.startswith("/") else f"{self.path}/{name}"

    def post(self, name, body, headers=None):
        headers = {"Origin": self.origin, "X-CSRF-Token": self.view["csrf"]} | (headers or {})
        return self.request("POST", self._path_of(name), headers, json=body)

    def do(self, words, headers=None, **more):
        return self.post(
            "do", {"words": words, "card": self.view["card"], "request": self.view["request"]} | more, headers
        )

    def enter(self, code, address=None):
        response = self.post("/pair" if address else "pair", {"code": code, "address": address})
        self.view["csrf"] = response.json().get("csrf", self.view["csrf"])
        return response

    def ask_for_code(self):
        self.do("say hello", new_code=True)
        [code] = mailed_codes(self.host)
        return code

    def pair(self):
        assert self.enter(self.ask_for_code()).status_code == 200
        return self

    def sign_in(self, address):
        self.post("/code", {"address": address})
        [code] = mailed_codes(self.host)
        assert self.enter(code, address).status_code == 200
        return self

    @property
    def paired(self):
        return "This browser is paired" in self.load().text
