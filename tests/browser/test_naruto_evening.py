"""An evening of ninjas in Portuguese, with real dice, by clicks and keys alone."""

from playwright.sync_api import expect

from tests.support.browser import campaign_of, choose, command, offer, press, roll, unfold

SHURIKEN = {"name": "Shuriken", "kind": "thrown", "damage": "1d", "type": "impaling"}
KATON = {"name": "Katon", "level": "20", "cost": "3", "effect": "area", "damage": "2d"}
BUSHIN = {"name": "Mizu Bushin", "level": "14", "cost": "2", "effect": "clones", "clones": "3"}


def click(page, button):
    with command(page):
        button.click()


def add_row(gm, rows, values):
    gm.click(f"[name='sheet.{rows}'] > [data-add-row]")
    for name, value in values.items():
        field = gm.locator(f"[name='sheet.{rows}'] > .row").last.locator(f"[name$='.{name}']").first
        (field.select_option if name in ("kind", "type", "effect") else field.fill)(value)


def enter(gm, name, numbers, skills, link="Novo personagem", **rows):
    gm.get_by_role("link", name="Personagens", exact=True).first.click()
    gm.get_by_role("link", name=link).click()
    gm.fill("#editor [name=name]", name)
    for field, value in {"ht": 12, **numbers}.items():
        gm.fill(f"[name='sheet.{field}']", str(value))
    gm.click("[name='sheet.skills'] [data-remove-row]")
    for skill, level in skills.items():
        gm.click("[name='sheet.skills'] > [data-add-row]")
        gm.keyboard.type(skill)
        gm.keyboard.press("Tab")
        gm.keyboard.type(str(level))
    for field, values in rows.items():
        add_row(gm, field, values)
    gm.click(".savebar .button--main")
    expect(gm.locator("h1")).to_have_text(name)


def prepare(gm):
    gm.fill("[name=name]", "Vila da Ponte")
    gm.get_by_role("button", name="Criar", exact=True).click()
    gm.wait_for_url("**/gm/*")
    enter(gm, "Kaito", {"dx": 16}, {"Caratê": 24})
    enter(gm, "Ren", {"dx": 14}, {"Caratê": 21, "Arte do Arremesso": 18}, attacks=SHURIKEN)
    master = {"advantages": {"name": "Mestre em Jutsu"}, "jutsu": KATON}
    enter(gm, "Mei", {"dx": 12, "iq": 16, "armor.pd": 2}, {"Controle da Respiração": 21}, **master)
    enter(gm, "Sora", {"dx": 12}, {"Caratê": 14}, jutsu=BUSHIN)
    kunai = SHURIKEN | {"name": "Kunai", "level": "17"}
    enter(gm, "Assassino", {"dx": 16}, {"Furtividade": 15}, "Ou preencha uma ficha completa", attacks=kunai)
    gm.get_by_role("link", name="Personagens", exact=True).first.click()
    for name, karate in (("Jonin", "24"), ("Bandido x4", "12")):
        gm.fill("#quick-npc [name=name]", name)
        gm.locator("#quick-npc").get_by_label("Caratê").fill(karate)
        gm.keyboard.press("Enter")
        expect(gm.locator(".listing__title", has_text=name.split()[0])).to_be_visible()
    gm.get_by_role("link", name="Campanha", exact=True).click()
    gm.get_by_role("link", name="Novo combate").click()
    gm.fill("[name=title]", "Emboscada")
    gm.get_by_label("Jonin: À vista").fill("1")
    gm.get_by_role("button", name="+4 Bandido").click()
    gm.get_by_label("Assassino: Às ocultas").fill("1")
    gm.click("[name=start]")
    gm.wait_for_url("**/table")


def row(gm, name):
    return gm.locator("#order .fighter", has=gm.get_by_role("button", name=name, exact=True))


def expect_meter(gm, name, meter, value):
    expect(row(gm, name).locator(f"[data-meter={meter}] .meter__value b")).to_have_text(str(value))


def needs(button, number):
    expect(button.locator("xpath=ancestor::div[contains(@class, 'offer')][1]").locator("strong")).to_have_text(number)
    return button


def next_turn(gm, name):
    press(gm, "n")
    expect(gm.locator(".fighter--current .fighter__name")).to_have_text(name)


def a_kick_by_the_rule_of_21(gm):
    choose(gm, "Jonin")
    choose(gm, "Chute")
    needs(offer(gm, style="plain"), "22")
    needs(offer(gm, style="after"), "11")
    roll(gm, needs(offer(gm, style="before"), "13"), 11)
    roll(gm, needs(offer(gm, defense="parry"), "12"), 14)
    roll(gm, offer(gm, kind="roll_damage"), 3)
    expect_meter(gm, "Jonin", "vitality", 45)


def a_run_and_a_throw(gm, ren):
    click(ren, offer(ren, step="move"))
    roll(ren, offer(ren, style="plain"), 17)
    choose(ren, "Shuriken")
    choose(ren, "Bandido 1")
    roll(ren, needs(offer(ren, style="plain"), "14"), 9)
    roll(gm, offer(gm, defense="dodge"), 12)
    roll(ren, offer(ren, kind="roll_damage"), 2)
    expect_meter(gm, "Bandido 1", "hp", 6)


def fire_from_the_knees(gm, mei):
    click(mei, unfold(mei, "posture").get_by_role("button", name="Ajoelhar-se"))
    choose(mei, "Katon")
    expect(mei.locator("#stage .offer__notes")).to_contain_text("4 de Chakra")
    roll(mei, needs(offer(mei, kind="cast"), "14"), 10)
    for number in (2, 3, 4):
        choose(mei, f"Bandido {number}")
    roll(mei, offer(mei, style="plain"), 10)
    for total in (12, 4, 13):
        roll(gm, offer(gm, defense="dodge"), total)
    roll(mei, offer(mei, for_all=True), 3)
    for name, meter, value in (
        ("Bandido 2", "hp", 7),
        ("Bandido 3", "hp", 10),
        ("Bandido 4", "hp", 7),
        ("Mei", "chakra", 6),
    ):
        expect_meter(gm, name, meter, value)


def an_ambush_won_by_3(gm, ren):
    choose(gm, "Ren")
    gm.locator("#stage").get_by_label("Ataque Furtivo").check()
    roll(gm, offer(gm, kind="sneak"), 10)
    roll(gm, offer(gm, kind="notice"), 8)
    expect(gm.locator("#log")).to_contain_text("a Furtividade vence por 3")
    roll(gm, needs(offer(gm, style="plain"), "14"), 9)
    expect(ren.locator(".strip--attacked")).to_be_visible()
    assert "Assassino" not in ren.content()
    roll(ren, needs(offer(ren, defense="intercept"), "10"), 12)
    roll(ren, needs(offer(ren, defense="parry"), "6"), 5)
    expect(gm.locator("#log li").first).to_contain_text("Ren apara")


def the_wrong_bandit(gm):
    gm.locator("#log li", has_text="Ren fere Bandido 1").get_by_role("button", name="Corrigir").click()
    click(gm, gm.locator("[name=target_id]", has_text="Bandido 3"))
    expect_meter(gm, "Bandido 1", "hp", 10)
    expect_meter(gm, "Bandido 3", "hp", 6)


def raise_iq(gm, mei):
    gm.get_by_role("link", name="Personagens", exact=True).first.click()
    gm.locator(".listing__title", has_text="Mei").click()
    gm.fill("#ledger [name=points]", "32,5")
    gm.get_by_role("button", name="Conceder").click()
    expect(gm.locator("#ledger h2")).to_contain_text("32,5")
    mei.click("#tab-sheet")
    mei.get_by_role("link", name="Editar, pontos, histórico").click()
    mei.get_by_role("button", name="IQ de 16 para 17 30").click()
    expect(mei.locator("#ledger")).to_contain_text("Pedido")
    gm.reload()
    gm.get_by_role("button", name="Aprovar", exact=True).click()
    expect(gm.locator("#ledger h2")).to_have_text("Pontos para gastar: 2,5")
    expect(gm.locator(".entry", has_text="IQ").locator("b").first).to_have_text("17")


def test_an_evening_of_ninjas(room):
    gm = room.gm("pt-BR")
    prepare(gm)
    campaign = campaign_of(gm)
    ren, mei = room.phone(gm, campaign, "Ren", "pt-BR"), room.phone(gm, campaign, "Mei", "pt-BR")

    a_kick_by_the_rule_of_21(gm)
    next_turn(gm, "Jonin")
    click(gm, unfold(gm, "total_defense").get_by_role("button", name="todas as ações: +5"))
    expect(row(gm, "Jonin")).to_contain_text("Defesa Total")
    next_turn(gm, "Ren")
    a_run_and_a_throw(gm, ren)
    next_turn(gm, "Mei")
    fire_from_the_knees(gm, mei)
    next_turn(gm, "Assassino")
    an_ambush_won_by_3(gm, ren)
    the_wrong_bandit(gm)

    mei.context.set_offline(True)
    expect(mei.locator("#offline")).to_be_visible()
    next_turn(gm, "Sora")
    choose(gm, "Mizu Bushin")
    roll(gm, offer(gm, kind="cast"), 9)
    expect(gm.locator(".fighter--current .fighter__name")).to_have_text("Sora")
    mei.context.set_offline(False)
    expect(mei.locator(".fighter", has_text="Sora")).to_have_count(4)

    while gm.locator("#round").text_content() != "Rodada 4":
        press(gm, "n")
    choose(gm, "Soco")
    roll(gm, offer(gm, style="plain"), 17)
    gm.close()
    gm = room.gm("pt-BR")
    gm.get_by_role("link", name="Vila da Ponte").click()
    gm.get_by_role("link", name="Voltar ao combate").click()
    expect(gm.locator("#round")).to_have_text("Rodada 4")
    expect_meter(gm, "Kaito", "actions", 2)
    roll(gm, offer(gm, kind="repeat"), 17)
    click(gm, gm.locator("#end-fight"))

    gm.goto(f"/gm/{campaign}")
    raise_iq(gm, mei)
    gm.get_by_role("link", name="Regras da casa").click()
    gm.get_by_label("Níveis para cada ação a mais").fill("4")
    gm.keyboard.press("Tab")
    expect(gm.locator("#impact")).to_contain_text("Kaito perde 1 ação: de 3 para 2")
    gm.click(".savebar .button--main")
    expect(gm.locator(".callout")).to_contain_text("Salvo")

    gm.get_by_role("link", name="Crônica").click()
    gm.get_by_role("link", name="Sessão 1").first.click()
    for words in ("Emboscada", "IQ de 16 para 17", "Níveis para cada ação a mais"):
        expect(gm.locator("main")).to_contain_text(words)
