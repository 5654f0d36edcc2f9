"""The application inside the test's own process, and visitors who use its pages without a browser."""

import re

from fastapi.testclient import TestClient

from app.services.people import accounts
from app.services.people.tokens import issue
from app.web.cookies import CSRF, SESSION
from tests.support.api import Campaign

PASSWORD = "correct horse"


class Visitor(TestClient):
    """Keeps cookies, and sends forms as htmx does."""

    def submit(self, path, data=None, **options):
        if CSRF not in self.cookies:
            self.get("/sign-in")
        headers = {"X-CSRF-Token": self.cookies[CSRF], "HX-Request": "true"}
        return self.post(path, data=data or {}, headers=headers, **options)

    def go(self, path, data=None, **options):
        """Sends a form that must be accepted, and returns where it leads."""
        response = self.submit(path, data, **options)
        assert response.is_success, response.text
        return response.headers.get("HX-Redirect")


def problems(response):
    """A refusal's messages, by field."""
    return dict(re.findall(r'data-field="([^"]*)">([^<]*)<', response.text))


class Site:
    def __init__(self, app, client):
        self.app, self.client, self.backend = app, client, app.state.backend

    def visitor(self):
        visitor = Visitor(self.app, follow_redirects=False)
        # Share the running event loop.
        visitor.portal = self.client.portal
        return visitor

    def gm(self, name="Gina"):
        """A signed-in GM. Campaigns made with the same name are theirs."""
        user = accounts.user_of(self.backend, accounts.api_token_for(self.backend, name), "api")
        visitor = self.visitor()
        with self.backend.database.writing() as connection:
            visitor.cookies.set(SESSION, issue(connection, "session", user_id=user.id))
        return visitor

    def campaign(self, game="naruto", gm="Gina"):
        return Campaign(self.client, accounts.api_token_for(self.backend, gm), game)

    def join_path(self, campaign, gm="Gina"):
        return re.search(r"/join/\w+", self.gm(gm).get(f"/gm/{campaign.id}/players").text)[0]

    def player(self, campaign, character_id, gm="Gina"):
        visitor = self.visitor()
        visitor.go(self.join_path(campaign, gm), {"character_id": character_id})
        return visitor
