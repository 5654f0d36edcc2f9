from itertools import islice

from tests.support.api import Campaign
from tests.support.remote import RemoteVisitor, path_of


def test_an_outdated_page_is_told_to_reload_and_gets_no_frame_while_it_does(server):
    gina = RemoteVisitor(server.url).signed_in(path_of(server.first_link))
    campaign = Campaign(server.client(), server.run("token", "Gina").strip())
    with gina.stream("GET", f"/gm/{campaign.id}/stream") as response:
        lines = filter(None, response.iter_lines())
        assert list(islice(lines, 4)) == ["event: gone", "data: {}", "event: ping", "data: {}"]
