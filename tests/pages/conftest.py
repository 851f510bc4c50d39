import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support.programs import missing

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the first takes half the CPU


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        missing("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture
def visit(browser):
    """Opens a file, and afterwards checks that it raised no error and asked for nothing else."""
    pages, problems = [], []

    def visit(name, fragment="", **options):
        address = Path(name).absolute().as_uri()
        page = browser.new_page(offline=True, **options)
        page.on("pageerror", problems.append)
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.on("request", lambda asked: asked.url.startswith((address, "data:")) or problems.append(asked.url))
        page.goto(address + fragment)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.close()
    assert problems == []
