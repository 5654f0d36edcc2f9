"""No request, however odd, gets a 5xx."""

import os
import random

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from app.rules.engine import handlers
from app.rulesets import RULESET_IDS, ruleset_named
from tests.contract.arbitrary import arbitrary
from tests.support.api import Campaign, ok

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 6))
QUICK = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


def test_schemathesis_finds_no_server_error(server):
    with server.client() as client, requests.Session() as session:
        session.trust_env = False
        campaign = Campaign(client, server.run("token", "Gina").strip())
        mei = campaign.add("Mei")
        campaign.begin(mei, campaign.add("Ren"))
        real = {"campaign_id": campaign.id, "character_id": mei, "ruleset": "naruto", "rule": "actions"}
        schema = schemathesis.openapi.from_dict(ok(client.get("/api/v1/openapi.json")))
        statuses = set()

        @QUICK
        @given(data=st.data())
        def send(operation, mode, data):
            case = data.draw(operation.as_strategy(generation_mode=mode))
            for path in (case.path_parameters, {name: real[name] for name in case.path_parameters or ()}):
                case.path_parameters = path
                response = case.call(base_url=server.url, session=session, headers=campaign.headers)
                statuses.add(response.status_code)
                assert response.status_code < 500, (operation.label, case.body)

        for result in schema.exclude(path_regex="/stream$").get_all_operations():
            send(operation := result.ok(), schemathesis.GenerationMode.POSITIVE)
            if operation.body or operation.query:
                send(operation, schemathesis.GenerationMode.NEGATIVE)
    assert {200, 404, 422} <= statuses


@pytest.mark.parametrize("game", RULESET_IDS)
def test_any_command_with_any_values_is_carried_out_or_refused(site, game):
    campaign, chance, statuses = site.campaign(game), random.Random(1), set()
    cast = [campaign.add(name) for name in ("Mei", "Ren")]
    for kind, handler in [*handlers(ruleset_named(game)).items()] * (EXAMPLES // 4):
        campaign.send("begin", title="Test", roster=[{"character_id": each} for each in cast])
        fields = arbitrary(handler.model, chance)
        fields.pop("prompt_id", None)
        fields |= {name: chance.choice(cast) for name in fields.keys() & {"combatant_id", "character_id", "target"}}
        statuses.add(campaign.send(kind, **fields).status_code)
    assert {200, 422} <= statuses <= {200, 404, 422}
