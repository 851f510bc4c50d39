"""The manual is run, not just read."""

import doctest
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

import pbem
from benchmarks.reading import outcome
from pbem.log.entries import AnyEvent
from pbem.settings import NAMES, load_settings
from tests.support.programs import PBEM, ROOT
from tests.support.reference import every_command, reference

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


def test_the_command_reference_is_current():
    assert (ROOT / "docs" / "commands.md").read_text() == reference(), "run: make reference"


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_a_pages_commands_run(page, run):
    for folder in ("sample_games", "docs"):
        Path(folder).symlink_to(ROOT / folder)
    environment = os.environ | {"PATH": f"{Path(PBEM).parent}:{os.environ['PATH']}"}
    for line in re.findall(r"(?m)^\$ (.*)", "".join(blocks(page, "console"))):
        # Starting pbem costs more than its work, so only a line with more than plain words gets a shell.
        if re.fullmatch(r"""pbem( [\w@=./-]+| "[\w .']*")+""", line):
            run(*shlex.split(line)[1:])
        else:
            subprocess.run(["bash", "-exc", line], stdin=subprocess.DEVNULL, env=environment, check=True)


def test_every_command_has_examples_that_parse():
    for context in every_command():
        examples = re.findall(r"(?m)^ +pbem (.*?)(?: [<>] \S+)?$", context.get_help().partition("Examples:")[2])
        assert examples or hasattr(context.command, "commands") or context.command.name == "completion"
        for example in examples if context.parent else ():
            words = shlex.split(example)
            depth = len(context.command_path.split()) - 1
            assert words[:depth] == context.command_path.split()[1:]
            context.command.make_context("example", words[depth:])


def test_the_api_page_runs_and_is_complete():
    page = ROOT / "docs" / "api.md"
    result = doctest.testfile(str(page), module_relative=False)
    assert (result.failed, result.attempted) == (0, 4)
    assert [name for name in pbem.__all__ if not (getattr(pbem, name) and f"`{name}" in page.read_text())] == []
    methods = {name for kind in (pbem.Service, pbem.Snapshot) for name in dir(kind) if not name.startswith("_")}
    assert {name for name in methods if not re.search(rf"[`.]{name}\b", page.read_text())} == {"for_command_line"}


def test_yaml_examples_are_valid(run, home):
    for command, example in zip(("board", "show"), blocks(ROOT / "docs" / "boards.md", "yaml"), strict=True):
        Path("example.yaml").write_text(example)
        run(command, "example.yaml")
    home.mkdir()
    for recipe in blocks(ROOT / "docs" / "mail.md", "yaml"):
        (home / "config.yaml").write_text(recipe)
        settings = load_settings()
        assert settings.smtp.user in (settings.address, "")
        assert "@" not in settings.smtp.host


def test_the_example_replies_are_read_as_the_manual_says():
    table = (ROOT / "docs" / "playing.md").read_text().partition("| Reply | Result |")[2].partition("\n\n")[0]
    examples = re.findall(r"(?m)^\| `(.*)` \| (.*) \|$", table)
    assert examples
    for reply, result in examples:
        meant = outcome(result) if result.startswith("option") else result
        assert outcome(reply.replace(" / ", "\n")) == meant, reply


def test_the_changelog_opens_with_this_release():
    assert re.findall(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text())[0] == pbem.__version__


def test_every_setting_and_event_is_documented():
    tags = [kind.__struct_config__.tag for kind in AnyEvent.__args__]
    for page, names in (("hosting.md", NAMES), ("log-format.md", tags)):
        assert [name for name in names if f"`{name}`" not in (ROOT / "docs" / page).read_text()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)"#]*)#?([^)"]*)', page.read_text()):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            assert anchor in [
                title.lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", path.read_text())
            ]
