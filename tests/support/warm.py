"""Importing this loads all that a server would load for itself. Forked servers start from here."""

import tempfile
from pathlib import Path

import pytest  # noqa: F401 (every fork imports the script that started the tests)
from fastapi.testclient import TestClient

import app.cli  # noqa: F401
from app.languages import LANGUAGES, language
from app.rulesets import RULESET_IDS
from app.web.application import create_app
from app.web.config import Config
from app.web.rendering import templates
from tests.support.shortcuts import take_shortcuts
from tests.support.site import Site


def _warm_up(folder):
    application = create_app(Config(DATABASE_URL=None, data_dir=folder, host="127.0.0.1", public_url=None))
    application.state.backend.database.migrate()
    with TestClient(application) as client:
        site = Site(application, client)
        for game in RULESET_IDS:
            campaign = site.campaign(game)
            campaign.begin(campaign.add("Mei"))
        client.get("/nowhere")


with tempfile.TemporaryDirectory() as _folder:
    _warm_up(Path(_folder))
for _name in templates.list_templates(["html"]):
    templates.get_template(_name)
for _code in LANGUAGES:
    language(_code)
take_shortcuts()
