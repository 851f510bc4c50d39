from tests.club.conftest import club  # noqa: F401 (a fixture)
