import logging
import shutil

import pytest
from fastapi.testclient import TestClient

from app.store.database import Database, sqlite_file
from app.web.application import create_app
from app.web.config import Config
from tests.support.forking import ForkedServer
from tests.support.postgres import Cluster
from tests.support.shortcuts import renew, take_shortcuts
from tests.support.site import Site


def pytest_addoption(parser):
    parser.addoption("--database", choices=("sqlite", "postgresql"), default="sqlite", help="what the servers store in")


def pytest_configure(config):
    config.addinivalue_line("markers", "once: chooses its own database, so --database=postgresql leaves it out")
    config.addinivalue_line("markers", "random_play: takes a `seed`; scripts/test --quick leaves it out")


def pytest_itemcollected(item):
    if "seed" in item.fixturenames:
        item.add_marker("random_play")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database") == "postgresql":
        config.hook.pytest_deselected(items=[item for item in items if not _is_repeated(item)])
        items[:] = filter(_is_repeated, items)


def _is_repeated(item):
    """What a browser makes of a page does not depend on the database."""
    fixtures = item.fixturenames
    return "database_url" in fixtures and "browser" not in fixtures and not item.get_closest_marker("once")


def pytest_collection_finish():
    take_shortcuts()


@pytest.fixture(autouse=True)
def no_missing_messages(caplog):
    yield
    records = caplog.get_records("call")
    assert not [r.getMessage() for r in records if r.name == "app.languages" and r.levelno >= logging.ERROR]


@pytest.fixture(scope="session")
def postgres():
    cluster = Cluster(durable=False)
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    url = postgres.new_database()
    Database(url).migrate()
    return url


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "roundkeeper.sqlite3"
    sqlite_file(path).migrate()
    return path


@pytest.fixture
def database_url(request):
    """A PostgreSQL database, or None for SQLite. It is empty, but for the tables that a `site` or a `server` needs."""
    if request.config.getoption("--database") == "sqlite":
        yield None
        return
    cluster, needs_tables = request.getfixturevalue("postgres"), {"site", "server"} & set(request.fixturenames)
    url = cluster.new_database(like=request.getfixturevalue("migrated_postgres") if needs_tables else None)
    yield url
    cluster.drop_database(url)


@pytest.fixture(scope="session")
def shared_app(tmp_path_factory):
    return create_app(Config(DATABASE_URL=None, data_dir=tmp_path_factory.mktemp("unused")))


@pytest.fixture
def site(tmp_path, database_url, shared_app, migrated_sqlite):
    """The application in this process, with a database and a state of its own."""
    if not database_url:
        shutil.copy(migrated_sqlite, tmp_path)
    config = Config(DATABASE_URL=database_url, data_dir=tmp_path, host="127.0.0.1", public_url=None)
    with TestClient(renew(shared_app, config)) as client:
        yield Site(shared_app, client)


@pytest.fixture
def server(tmp_path, database_url, migrated_sqlite):
    """`roundkeeper serve`, in a process of its own."""
    running = ForkedServer(tmp_path / "data", database_url)
    if not database_url:
        shutil.copy(migrated_sqlite, running.folder)
    yield running.start()
    running.stop()
    assert "Traceback" not in running.output and "No message for the key" not in running.output, running.output
