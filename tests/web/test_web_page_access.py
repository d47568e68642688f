"""The page in each of its states: WCAG 2.2 AA by axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from web_fixtures import ON_A_PHONE, browser, give_name, pair, server, visit, visit_local  # noqa: F401

from snakes_aloud.table.seats import MAX_NAME

# ruff: noqa: F811

pytestmark = pytest.mark.slow

LOOKS = {"light phone": ON_A_PHONE, "dark desktop": {"color_scheme": "dark"}}
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def states(tab):
    """Leads the page through its states, and names each on reaching it."""
    yield "opening"
    tab.unfold("switches")
    tab.choose(game="Strategy", pieces="2", players="4", people="2")
    yield "set-up and settings"
    tab.click("menu")
    yield "menu"
    tab.click("learn")
    yield "tutorial"
    tab.click("cancel")
    tab.command("puzzle")
    tab.until("() => document.body.dataset.expects === 'choice'")
    yield "puzzle"
    tab.click("cancel")
    tab.click("host")
    yield "name question"
    give_name(tab, "W" * MAX_NAME)
    yield "waiting"
    tab.click("start")
    yield "yes or no"
    tab.click("yes")
    tab.take_turn()
    tab.play_until("roll")
    yield "rolling"
    tab.play_until("choice")
    yield "choice"
    tab.click("explore")
    yield "exploring"
    tab.press("Escape")
    tab.command("board")
    tab.unfold("past")
    tab.unfold("another")
    yield "board in text, history and another game"
    tab.button("roll").focus()
    tab.play_until("over")
    yield "won"
    tab.click("review")
    yield "review"
    tab.command("quit")
    yield "disconnected"


def check(tab, state):
    tab.until("() => !document.querySelector('.lingering')")
    options = {"runOnly": RULES, "resultTypes": ["violations"], "preload": False}
    results = Axe().run(tab.page, options=options)
    assert not results.violations_count, f"{state}: {results.generate_report()}"
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), state


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_no_state_has_a_violation_or_scrolls_sideways(visit, look):
    tab = visit(**look)
    for state in states(tab):
        check(tab, state)


def test_nor_does_a_real_die_or_counting(visit_local):
    tab = visit_local(screen=ON_A_PHONE, real_die=True, counting=True)
    check(tab, "real die")
    tab.click("2")
    check(tab, "counting")


def test_nor_do_open_tables_watching_or_an_absent_friend(visit):
    ana, ben = pair(visit, **ON_A_PHONE)
    ana.command("host open")
    ana.after(ben.page.close)
    check(ana, "absent friend")
    cy = visit(**ON_A_PHONE)
    cy.command("tables")
    check(cy, "open tables")
    cy.after(cy.page.locator("#actions [data-line^=watch]").click)
    give_name(cy, "Cy")
    check(cy, "watching")
