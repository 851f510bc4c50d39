"""One cache of compiled SQL for all tests. Each opens its own engine, which would compile every statement again."""

from unittest import mock

import pytest
from sqlalchemy import Dialect


class AcrossEngines(dict):
    """SQLAlchemy's keys hold the engine's own dialect object. Its class is enough."""

    def get(self, key):
        return super().get(_shared(key))

    def __setitem__(self, key, compiled):
        super().__setitem__(_shared(key), compiled)


def _shared(key):
    return tuple(type(part) if isinstance(part, Dialect) else part for part in key)


def one_cache():
    return mock.patch.dict("pbem.store.database._ENGINE_OPTIONS", execution_options={"compiled_cache": AcrossEngines()})


@pytest.fixture(scope="session", autouse=True)
def compiled_sql():
    with one_cache():
        yield
