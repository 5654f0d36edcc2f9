def test_a_french_phone_shows_each_filters_whole_words(room):
    gm, campaign = room.gm(), room.campaign()
    campaign.add("Mei")
    phone = room.phone(gm, campaign.id, "Mei", "fr")
    phone.goto(f"/play/{campaign.id}/archive/search")
    spare = """selects => selects.map((select) => {
        const given = select.offsetWidth;
        select.style.flex = "none";
        return given - select.offsetWidth;
    })"""
    assert min(phone.locator(".seek select").evaluate_all(spare)) >= 0
