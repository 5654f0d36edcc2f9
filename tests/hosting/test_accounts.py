import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest
from sqlalchemy import update

from app.rules.refusal import NotFound
from app.services.people import accounts
from app.store.schema import now, tokens
from tests.support.remote import key_ids, path_of, secret_in
from tests.support.site import PASSWORD, problems

GINA = {"name": "Gina", "password": PASSWORD}
HUGO = {"name": "Hugo", "password": "another horse"}


@pytest.fixture
def gina(site):
    visitor = site.visitor()
    visitor.go(f"/welcome/{accounts.first_gm_invitation(site.backend)}", GINA)
    return visitor


def new_key(gm, kind, label="A key"):
    return secret_in(gm.submit("/account/keys", {"kind": kind, "label": label}))


def works(site, token):
    return site.client.get("/api/v1/campaigns", headers={"Authorization": f"Bearer {token}"}).is_success


def is_signed_in(visitor):
    return visitor.get("/").status_code == 200


def test_every_printed_first_link_holds_until_one_is_used(site):
    first, second = (f"/welcome/{accounts.first_gm_invitation(site.backend)}" for _ in range(2))
    assert site.visitor().get(second).status_code == 200
    site.visitor().go(first, GINA)
    assert site.visitor().submit(second, HUGO).status_code == 404
    assert accounts.first_gm_invitation(site.backend) is None


def test_first_links_used_at_the_same_moment_make_one_account(site):
    def accept(secret):
        with suppress(NotFound):
            accounts.accept_invitation(site.backend, secret, accounts.NewAccount(name=secret, password=PASSWORD))

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(accept, [accounts.first_gm_invitation(site.backend) for _ in range(3)]))
    assert len(accounts.all_users(site.backend)) == 1


def test_an_invitation_makes_one_gm_who_sees_only_their_own_campaigns(site, gina):
    campaign, hugo = site.campaign(), site.visitor()
    link = path_of(new_key(gina, "invitation"))
    hugo.go(link, HUGO)
    assert is_signed_in(hugo)
    assert hugo.get(f"/gm/{campaign.id}").status_code == 404
    assert site.visitor().submit(link, {"name": "Ines", "password": PASSWORD}).status_code == 404


def test_an_invitation_cannot_take_over_a_name_and_survives_the_attempt(site, gina):
    accounts.api_token_for(site.backend, "Bot")
    link = path_of(new_key(gina, "invitation"))
    for taken in ("GINA", "Bot"):
        assert "name" in problems(site.visitor().submit(link, HUGO | {"name": taken}))
    assert site.visitor().go(link, HUGO) == "/"


def test_an_invitation_ends_when_withdrawn_or_after_a_week(site, gina):
    withdrawn = path_of(new_key(gina, "invitation"))
    gina.go(f"/account/keys/{key_ids(gina)[0]}/revoke")
    old = path_of(new_key(gina, "invitation"))
    assert [site.visitor().get(link).status_code for link in (withdrawn, old)] == [404, 200]
    with site.backend.database.writing() as connection:
        within_a_week = tokens.c.expires_at <= now() + timedelta(days=7)
        connection.execute(update(tokens).where(within_a_week).values(expires_at=now()))
    assert site.visitor().get(old).status_code == 404
    assert key_ids(gina) == []


def test_a_new_password_signs_out_the_other_browsers_and_keeps_api_tokens(site, gina):
    laptop, token, hugo = site.visitor(), new_key(gina, "api"), site.gm("Hugo")
    laptop.go("/sign-in", GINA)
    back = gina.go("/account/password", {"name": "Gina", "current": PASSWORD, "password": "a fresh one"})
    assert "is changed" in gina.get(back).text
    assert not is_signed_in(laptop)
    assert is_signed_in(hugo) and works(site, token)
    assert laptop.submit("/sign-in", GINA).status_code == 422
    assert laptop.go("/sign-in", GINA | {"password": "a fresh one"}) == "/"


@pytest.mark.parametrize(
    ("current", "password", "field"), [("not mine", "a fresh one", "current"), (PASSWORD, "short", "password")]
)
def test_a_refused_password_change_names_its_field_and_changes_nothing(site, gina, current, password, field):
    assert list(problems(gina.submit("/account/password", {"current": current, "password": password}))) == [field]
    assert site.visitor().go("/sign-in", GINA) == "/"


def test_a_token_is_shown_once_then_listed_by_its_label_until_revoked(site):
    gm = site.gm()
    token = new_key(gm, "api", "<b>Dice bot</b>")
    listed = gm.get("/account").text
    assert "&lt;b&gt;Dice bot" in listed and "From the command line" in listed and token not in listed
    assert works(site, token)
    gm.go(f"/account/keys/{key_ids(gm)[0]}/revoke")
    assert not works(site, token)
    assert len(key_ids(gm)) == 1


def test_a_gm_cannot_revoke_anothers_token(site):
    gm = site.gm()
    token = new_key(gm, "api")
    site.gm("Hugo").go(f"/account/keys/{key_ids(gm)[0]}/revoke")
    assert works(site, token)


def test_the_account_page_makes_no_other_kind_of_token(site):
    assert site.gm().submit("/account/keys", {"kind": "session", "label": "Mine"}).status_code == 422


@pytest.mark.parametrize(("language", "title"), [("pt-BR", "Sua conta"), ("fr", "Votre compte")])
def test_the_account_page_speaks_the_readers_language(site, language, title):
    assert title in site.gm().get("/account", headers={"Accept-Language": language}).text


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/gm/a1/table", "/gm/a1/table"), ("//elsewhere.test", "/"), ("https://elsewhere.test", "/"), ("/\\x", "/")],
)
def test_signing_in_leads_back_to_the_page_that_asked_and_never_to_another_site(site, wanted, reached):
    account, visitor = {"name": "Gina", "password": PASSWORD}, site.visitor()
    visitor.go(f"/welcome/{accounts.first_gm_invitation(site.backend)}", account)
    form = re.search(r'action="(/sign-in[^"]*)"', visitor.get("/sign-in", params={"next": wanted}).text)[1]
    assert visitor.go(form, account) == visitor.go("/sign-in", account, params={"next": wanted}) == reached
