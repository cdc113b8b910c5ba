from urllib.parse import urlsplit

from django.urls import resolve

from play.post.diplomacy.challenges import issue_challenge
from play.post.turns.schedule import open_turn
from tests.support.bad_input import forms_in, send_bad_input
from tests.support.crawl import crawl
from tests.support.war import War


def test_every_form_of_the_war_survives_bad_input(db):
    war = War()
    gm = war.gm.member
    aki, ren = (war.enlist("Aki", war.crane, war.capital), war.enlist("Ren", 2, war.capital))
    open_turn(by=gm)
    issue_challenge(kind="duel", challenger=aki, challenged=ren, by=gm)
    war.orders(war.gm, ren, "falsify", account="Wolves.")
    forms = {
        route: form
        for route, form in forms_in(crawl(war.gm, war.url, 1)).items()
        if resolve(urlsplit(form[0]).path).func.__module__.startswith("play.post.")
    }
    forms |= forms_in([war.gm.at("order", f"character-{ren}")])
    assert len(forms) > 15
    send_bad_input(war.gm, forms)
    send_bad_input(war.gm, forms_in([war.resolves().follows("Overrule : Ren")]))
