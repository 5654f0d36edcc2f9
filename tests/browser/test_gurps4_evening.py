"""GURPS 4th edition, in English: imported characters, twenty combatants, and a GM who never touches the mouse."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import campaign_of, choose, command, offer, press, roll, unfold

FIXTURES = Path(__file__).parents[1] / "importers" / "fixtures"
PARTY = {"pia.json": "Pia", "maren.gcs": "Maren", "oswin.gca5": "Oswin", "joao.gcs": "João"}
FOES = """Ogre
ST 20; DX 11; IQ 7; HT 13.
HP 20; Will 9; Per 9; FP 13.
Basic Speed 6.00; Basic Move 6; Dodge 9; DR 2.
Club (13): 3d+3 crushing.

Orc
ST 12; DX 11; IQ 9; HT 11.
HP 12; Will 10; Per 10; FP 11.
Basic Speed 5.50; Basic Move 5; Dodge 8; DR 1.
Spear (12): 1d+2 impaling.

Goblin
ST 9; DX 11; IQ 9; HT 10.
HP 9; Will 9; Per 10; FP 10.
Basic Speed 5.25; Basic Move 5; Dodge 8.
Knife (12): 1d-1 cutting.
"""
MOST_TABS = 120


def settle(page):
    expect(page.locator("form[aria-busy]")).to_have_count(0)


def tab_to(page, wanted):
    """Tab or Shift+Tab, whichever leads there."""
    element = wanted.element_handle()
    way = """wanted => {
        const here = document.activeElement;
        const ahead = here.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
        return here === wanted ? "" : ahead ? "Tab" : "Shift+Tab";
    }"""
    for _ in range(MOST_TABS):
        if not (key := element.evaluate(way)):
            return
        page.keyboard.press(key)
    raise AssertionError(f"The keyboard does not reach {wanted}")


def enter(page, wanted):
    tab_to(page, wanted)
    page.keyboard.press("Enter")


def write(page, field, words):
    tab_to(page, field)
    page.keyboard.type(words)


def send(page, button):
    tab_to(page, button)
    press(page, "Enter")


def pick(page, name, label):
    """In a list or among chips, by the arrow keys."""
    field = page.locator(f"#stage [data-prompt] :is(select, input:checked)[name={name}]").first
    labels = """field => field.options ? [[...field.options].map(each => each.text), field.selectedIndex] :
        [[...field.form.elements[field.name]].map(each => each.labels[0].innerText),
         [...field.form.elements[field.name]].indexOf(field)]"""
    page.keyboard.press("t")
    tab_to(page, field)
    shown, here = field.evaluate(labels)
    there = next(place for place, each in enumerate(shown) if each.startswith(label))
    for _ in range(abs(there - here)):
        page.keyboard.press("ArrowDown" if there > here else "ArrowUp")
    settle(page)
    assert field.evaluate(labels)[1] == there
    page.keyboard.press("Escape")


def open_fold(page, form_id):
    page.keyboard.press("f")
    enter(page, page.locator(f"#stage [data-fold={form_id}] > summary"))
    expect(page.locator(f"#stage [data-fold={form_id}] button[name=command]").first).to_be_visible()


def dice(page, total, button=None):
    """Real dice, for the main button or the one given."""
    if button:
        enter(page, button.locator("xpath=following-sibling::button[@data-dice]"))
    else:
        page.keyboard.press("d")
    page.keyboard.type(str(total))
    press(page, "Enter")


def row(page, name):
    return page.locator("#order .fighter", has=page.locator(".fighter__name", has_text=name)).first


def next_turn(gm, name):
    press(gm, "n")
    expect(gm.locator("#order .fighter--current .fighter__name")).to_contain_text(name)


def import_everyone(gm):
    write(gm, gm.locator("form[action='/campaigns'] [name=name]"), "The ford")
    write(gm, gm.locator("[name=ruleset]"), "GURPS")
    enter(gm, gm.get_by_role("button", name="Create"))
    enter(gm, gm.get_by_role("link", name="Characters"))
    enter(gm, gm.locator("main a[href$='/import']"))
    # Chromium starts to intercept the dialog a moment after it is asked to, so it is asked before the tabbing.
    with gm.expect_file_chooser() as chooser:
        tab_to(gm, gm.locator("[name=files]"))
        gm.keyboard.press("Space")
    chooser.value.set_files([FIXTURES / name for name in PARTY])
    expect(gm.locator("article.import")).to_have_count(4)
    tab_to(gm, gm.locator("[name=text]"))
    gm.keyboard.insert_text(FOES)
    enter(gm, gm.locator("#import-text button"))
    expect(gm.locator("article.import")).to_have_count(7)
    enter(gm, gm.locator("#import-previews .savebar button"))
    gm.wait_for_url("**/characters*")


def start_the_fight(gm):
    enter(gm, gm.get_by_role("link", name="Campaign", exact=True))
    enter(gm, gm.locator("a[href$='/new-encounter']"))
    write(gm, gm.locator("[name=title]"), "Holding the ford")
    write(gm, gm.get_by_label("Ogre: In sight"), "1")
    write(gm, gm.get_by_label("Orc: In sight"), "9")
    enter(gm, gm.locator("button[name=start]"))
    gm.wait_for_url("**/table")
    expect(gm.locator("#order .fighter")).to_have_count(14)
    gm.keyboard.press("a")
    gm.keyboard.type("gob x6")
    press(gm, "Enter")
    gm.keyboard.press("Escape")
    expect(gm.locator("#order .fighter")).to_have_count(20)


def the_party_strikes(gm, pia):
    stage, log = gm.locator("#stage"), gm.locator("#log")
    # Pia, from her phone: a Rapid Strike, whose second blow meets a worn parry.
    choose(pia, "Orc 1")
    roll(pia, offer(pia, kind="attack", rapid=True), 9)
    expect(stage).to_contain_text("Pia Lindqvist attacks Orc 1: Rapier, Torso")
    dice(gm, 8)
    expect(pia.locator("#stage")).to_contain_text("Rapid Strike, second blow")
    roll(pia, offer(pia, kind="attack"), 10)
    expect(offer(gm, defense="parry")).to_contain_text("Parry no. 2 −4")
    dice(gm, 14)
    roll(pia, offer(pia, kind="roll_damage"), 5)
    expect(stage).to_contain_text("Orc 1 must roll: Resist knockdown and stun")
    dice(gm, 13)
    expect(log).to_contain_text("Orc 1 is stunned")

    next_turn(gm, "Maren")
    expect(row(gm, "Maren")).to_contain_text("Reeling")
    open_fold(gm, "all_out_defense")
    send(gm, offer(gm, guard="double"))

    next_turn(gm, "Oswin")
    pick(gm, "target", "Orc 2")
    pick(gm, "location", "Right arm")
    pick(gm, "all_out", "Determined")
    expect(stage.locator(".offers--receipts .offer h4")).to_contain_text(["All-Out", "Deceptive", "Rapid"])
    dice(gm, 9, offer(gm, kind="attack", deceptive=1))
    expect(offer(gm, defense="dodge")).to_contain_text("Deceptive Attack")
    dice(gm, 12)
    dice(gm, 9)
    expect(log).to_contain_text("Orc 2 loses the use of a part: Right arm")
    dice(gm, 16)
    expect(log).to_contain_text("Orc 2 is unconscious")

    next_turn(gm, "João")
    open_fold(gm, "wait")
    write(gm, gm.locator("#stage [name=trigger]"), "The ogre wades in")
    press(gm, "Enter")


def the_horde_answers(gm, pia):
    stage, log = gm.locator("#stage"), gm.locator("#log")
    next_turn(gm, "Ogre")
    send(gm, offer(gm, kind="spring"))
    expect(stage).to_contain_text("João Valente acts on a Wait")
    pick(gm, "target", "Ogre")
    dice(gm, 16)
    expect(stage).to_contain_text("Turn: Ogre")

    pick(gm, "target", "Maren")
    dice(gm, 10)
    dice(gm, 15)
    expect(stage).to_contain_text("The second defense must be a different one.")
    dice(gm, 9)
    expect(log).to_contain_text("Maren Tollgate blocks")

    next_turn(gm, "Orc 1")
    dice(gm, 9)
    expect(log).to_contain_text("Orc 1 shakes off the stun")

    next_turn(gm, "Orc 3")
    pick(gm, "target", "Pia")
    tab_to(gm, gm.locator("#stage [name=moving]"))
    gm.keyboard.press("Space")
    settle(gm)
    dice(gm, 8)
    pia.get_by_label("Retreat").check()
    expect(offer(pia, defense="parry")).to_contain_text("Retreat +3")
    roll(pia, offer(pia, defense="parry"), 13)
    expect(log).to_contain_text("Pia Lindqvist parries")

    next_turn(gm, "Orc 4")
    pick(gm, "target", "Oswin")
    dice(gm, 9)
    expect(stage).to_contain_text("No active defense after an All-Out Attack.")
    press(gm, "r")
    dice(gm, 6)
    expect(row(gm, "Oswin").locator(".meter").first).to_contain_text("8/14")


def the_ogre_falls(gm):
    """The quick way, with a slip that is taken back."""
    ogre = row(gm, "Ogre").locator(".meter").first
    field = ogre.locator("input")
    write(gm, field, "-4")
    press(gm, "Enter")
    expect(ogre).to_contain_text("16/20")
    press(gm, "z")
    write(gm, field, "-40")
    press(gm, "Enter")
    expect(ogre).to_contain_text("−20/20")
    gm.keyboard.press("w")
    dice(gm, 17, gm.locator(".prompt--reminder", has_text="Stay alive").locator(".offer button[name=command]"))
    expect(gm.locator("#log")).to_contain_text("Ogre dies")


def test_an_evening_by_keyboard_alone(room):
    gm = room.gm()
    import_everyone(gm)
    start_the_fight(gm)
    expect(gm.locator("#order .fighter__name")).to_contain_text([*PARTY.values(), "Ogre", "Orc 1", "Goblin 6"])
    expect(row(gm, "Maren").locator(".meter").first).to_contain_text("3/13")
    pia = room.phone(gm, campaign_of(gm), "Pia")

    the_party_strikes(gm, pia)
    the_horde_answers(gm, pia)
    the_ogre_falls(gm)

    for name in (*(f"Orc {number}" for number in range(5, 10)), *(f"Goblin {number}" for number in range(1, 7)), "Pia"):
        next_turn(gm, name)
    expect(gm.locator("#round")).to_have_text("Round 2")
    unfold(pia, "aim")
    with command(pia):
        offer(pia, kind="aim").click()
    expect(row(gm, "Pia")).to_contain_text("Aim")

    gm.keyboard.press("m")
    gm.keyboard.type("The rest flee across the ford.")
    press(gm, "Enter")
    send(gm, gm.locator("#end-fight"))
    expect(pia.locator("#log")).to_contain_text("The fight ends after 2 rounds: Holding the ford")
    expect(row(gm, "Oswin").locator(".meter").first).to_contain_text("8/14")


def test_the_three_ways_to_attack_stand_side_by_side_on_a_phone(room):
    gm, campaign = room.gm("fr"), room.campaign("gurps4")
    ana = campaign.add("Ana", dx=16, skills={"Brawling": 18})
    campaign.begin(ana, campaign.add("Bo", "npc"))
    ways = room.phone(gm, campaign.id, "Ana", "fr").locator("[data-form=attack] .offer")
    expect(ways).to_have_count(3)
    assert len(set(ways.evaluate_all("ways => ways.map(way => way.offsetTop)"))) == 1
