import re

from tests.archive.playing import found, page, read, sample


def test_the_campaign_played_last_comes_first_with_its_night_and_its_party(site, gm):
    sample(site, "naruto")
    older = site.campaign()
    older.begin()
    gm.go(f"/gm/{older.id}/archive/nights/{found(older)[0]['night_id']}", {"played_on": "2025-03-09"})
    before, _, after = read(gm, "/").partition("Test Game night 1 · March 9, 2025")
    assert "The Salt Road Game night 2" in before and "KA ME RE" in before and after


def test_campaigns_of_one_name_are_told_apart(site, gm):
    first, second = site.campaign(), site.campaign()
    titles = dict(re.findall(r'class="listing__title" href="/gm/(\w+)">([^<]+)', gm.get("/").text))
    assert titles == {first.id: "Test", second.id: "Test (2)"}


def test_a_new_campaign_lists_the_first_steps_until_something_is_played(gm, campaign):
    mei = campaign.add("Mei")
    assert "Seat the players" in read(gm, f"/gm/{campaign.id}")
    campaign.begin(mei)
    assert "Seat the players" not in read(gm, f"/gm/{campaign.id}")


def test_the_list_leads_back_to_a_running_fight(gm, campaign):
    campaign.begin(title="Ambush")
    assert "Go on: Ambush" in read(gm, "/")
    campaign.do("end")
    assert "Go on" not in read(gm, "/")
    campaign.do("undo")
    assert "Go on: Ambush" in read(gm, "/")


def test_a_game_night_started_by_mistake_is_taken_back_until_something_happens_in_it(gm, campaign):
    home = f"/gm/{campaign.id}"

    def start():
        begun = gm.go(re.search(r'action="([^"]+/nights\?after=\w+)"', page(gm, home))[1])
        assert "Game night 2 has begun" in read(gm, begun) and "Start a new game night" not in read(gm, home)
        return re.search(r'action="([^"]+/nights/\w+/delete)"', page(gm, begun))[1]

    campaign.do("note", note="Rain")
    gm.go(start())
    assert "Game night 1 ·" in read(gm, home)
    take_back = start()
    campaign.do("note", note="Snow")
    campaign.do("undo")
    assert gm.submit(take_back).status_code == 422


def test_the_players_page_warns_of_an_address_that_no_phone_can_open(gm, campaign):
    path = f"/gm/{campaign.id}/players"
    assert "No phone can open" in gm.get(path, headers={"Host": "127.0.0.1:8000"}).text
    assert "No phone can open" not in read(gm, path)
