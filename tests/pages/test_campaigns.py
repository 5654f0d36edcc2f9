from tests.archive.playing import found, read, sample


def test_the_campaign_played_last_comes_first_with_its_night_and_its_party(site, gm):
    sample(site, "naruto")
    older = site.campaign()
    older.begin()
    gm.go(f"/gm/{older.id}/archive/nights/{found(older)[0]['night_id']}", {"played_on": "2025-03-09"})
    before, _, after = read(gm, "/").partition("Test Game night 1 · March 9, 2025")
    assert "The Salt Road Game night 2" in before and "KA ME RE" in before and after


def test_a_new_campaign_lists_the_first_steps_until_something_is_played(gm, campaign):
    mei = campaign.add("Mei")
    assert "Seat the players" in read(gm, f"/gm/{campaign.id}")
    campaign.begin(mei)
    assert "Seat the players" not in read(gm, f"/gm/{campaign.id}")
