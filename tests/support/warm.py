"""Importing this loads all that a server would load for itself. Forked servers start from here."""

import tempfile
from pathlib import Path

import pytest  # noqa: F401 (every fork imports the script that started the tests)
from fastapi.testclient import TestClient

import app.cli  # noqa: F401
from app.languages import LANGUAGES, language
from app.rulesets import RULESET_IDS
from app.web import application
from app.web.application import create_app
from app.web.config import Config
from app.web.rendering import templates
from tests.support.shortcuts import renew, share_compiled_statements, take_shortcuts
from tests.support.site import Site


def _warm_app(folder):
    warm = create_app(Config(DATABASE_URL=None, data_dir=folder, host="127.0.0.1", public_url=None))
    warm.state.backend.database.migrate()
    share_compiled_statements(warm.state.backend.database.engine)
    with TestClient(warm) as client:
        site = Site(warm, client)
        for game in RULESET_IDS:
            campaign = site.campaign(game)
            mei = campaign.add("Mei")
            campaign.begin(mei)
            site.player(campaign, mei).get(f"/play/{campaign.id}/table")
            for path in ("/", f"/gm/{campaign.id}", f"/gm/{campaign.id}/table"):
                site.gm().get(path)
        client.get("/nowhere")
    return warm


with tempfile.TemporaryDirectory() as _folder:
    _warm = _warm_app(Path(_folder))
application.create_app = lambda: renew(_warm, Config())
for _name in templates.list_templates(["html"]):
    templates.get_template(_name)
for _code in LANGUAGES:
    language(_code)
take_shortcuts()
