import pytest

from tests.people.conftest import Town


class Club(Town):
    def join(self, link, sender):
        """Send the mail that the link writes."""
        return self.write(sender, "Sent from my iPhone", subject=f"join {link.code}")

    def enter(self, link, sender, words="yes"):
        [[question]] = self.join(link, sender).values()
        return self.answer(question, words)

    def joined(self, name="g"):
        return [each.name for each in self.join_link(name).joined]

    def count(self, table):
        return self.sql(f"SELECT COUNT(*) FROM {table}")[0][0]


@pytest.fixture
def club(request, home, hosted_db):
    """A test can give it settings, as an indirect parameter."""
    with Club(home, **getattr(request, "param", {})) as club:
        yield club
