import pytest

from tests.support.api import Campaign
from tests.support.forking import ForkedServer
from tests.support.remote import RemoteVisitor, eventually, path_of, running, watching_api

pytestmark = pytest.mark.once


def test_a_fight_resumes_unaided_on_two_servers_after_postgresql_restarts(postgres, tmp_path):
    url = postgres.new_database()
    with running(ForkedServer(tmp_path, url), ForkedServer(tmp_path, url)) as (east, west):
        gina = RemoteVisitor(east.url).signed_in(path_of(east.first_link))
        campaign = Campaign(east.client(), east.run("token", "Gina").strip())
        campaign.begin(campaign.add("Kaito"))
        far_side = Campaign(west.client(), campaign.token, campaign_id=campaign.id)
        with watching_api(campaign) as near, watching_api(far_side) as far:
            assert near.next() == far.next()
            postgres.stop()
            try:
                refused = campaign.send("end_turn", request_key="once")
                page, health = gina.get(f"/gm/{campaign.id}/table"), gina.get("/healthz")
            finally:
                postgres.start()
            assert [each.status_code for each in (refused, page, health)] == [503] * 3
            assert "The database does not answer" in refused.json()["detail"]
            assert "The database does not answer" in page.text

            table = campaign.do("end_turn", request_key="once")
            assert table["round"] == 2 and near.next() == far.next() == table
            assert far_side.do("end_turn") == near.next()
        eventually(lambda: "The database answers again" in east.output)


def test_ctrl_c_works_while_the_database_is_away(postgres, tmp_path):
    with running(ForkedServer(tmp_path, postgres.new_database())) as (server,):
        postgres.stop()
        try:
            server.stop()
        finally:
            postgres.start()
        assert server.process.returncode == 0
