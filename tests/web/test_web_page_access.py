"""The page in each of its states: WCAG 2.2 AA by axe-core, and the fit on a small phone."""

import itertools

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsers import DESKTOP, PHONE
from web_fixtures import browser, give_name, server, visit  # noqa: F401

from snakes_aloud.table.seats import MAX_NAME

# ruff: noqa: F811

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def states(tab):
    """Leads the page through its states, and names each on reaching it."""
    yield "opening"
    tab.choose(game="Strategy", pieces="2", players="4")
    tab.click("Invite a friend")
    yield "name question"
    give_name(tab, "W" * MAX_NAME)
    yield "waiting"
    tab.click("Start")
    tab.click("yes")
    tab.take_turn()
    tab.play_until("roll")
    yield "rolling"
    tab.play_until("choice")
    yield "choice"
    tab.command("board")
    tab.page.get_by_text("Another game").click()
    yield "board dump and menu"
    tab.click("play")
    yield "yes or no"
    tab.click("no")
    tab.button("roll").focus()
    tab.play_until("over")
    yield "won"
    tab.command("quit")
    yield "disconnected"


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_no_state_has_a_violation_or_scrolls_sideways(visit, scheme, size):
    tab = visit(color_scheme=scheme, viewport=size)
    options = {"runOnly": RULES, "resultTypes": ["violations"], "preload": False}
    for state in states(tab):
        tab.until("() => !document.querySelector('.lingering')")
        results = Axe().run(tab.page, options=options)
        assert not results.violations_count, f"{state}: {results.generate_report()}"
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= size["width"], state


def test_the_board_the_news_roll_and_the_pieces_share_a_small_phones_screen(visit):
    tab = visit(viewport=PHONE)
    tab.choose(game="Strategy", players="4")
    tab.click("play")
    roll = tab.button("roll").bounding_box()
    tab.play_until("choice")
    # The longest label, whatever the dice gave.
    longest = "all => all.forEach((button) => (button.lastChild.data = 'Piece 4, ladder to 100.'))"
    tab.page.locator("#options button").evaluate_all(longest)
    assert tab.button("roll").bounding_box() == roll
    assert tab.page.evaluate("scrollY") == 0
    for part in tab.page.locator("#board, #log, #log > :last-child, #roll, #options button").all():
        box = part.bounding_box()
        assert box["y"] >= 0 and box["y"] + box["height"] <= PHONE["height"], part


@pytest.mark.parametrize(("square", "shown"), [(0, 16), (50, 4)])
def test_sixteen_tokens_in_one_place_hide_no_number(visit, square, shown):
    tab = visit(viewport=PHONE)
    tab.choose(game="Strategy", players="4")
    tab.click("play")
    crowd = "async (squares) => (await import('./board.js')).placeTokens(squares)"
    tab.page.evaluate(crowd, [[square] * 4] * 4)
    boxes = [shape.bounding_box() for shape in tab.page.locator("#board .shape:visible").all()]
    assert len(boxes) == shown
    centres = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    for (x, y), (other_x, other_y) in itertools.combinations(centres, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= 13


def test_forced_colours_reach_the_board_and_reduced_motion_stills_it(visit):
    tab = visit(forced_colors="active", color_scheme="dark", reduced_motion="reduce")
    tab.click("play")
    tab.press("Space")
    fills = tab.page.locator("#board :is(.tile, .body, .shape, .number)").evaluate_all(
        "all => all.map((part) => getComputedStyle(part).fill)"
    )
    assert set(fills) == {"rgb(0, 0, 0)", "rgb(255, 255, 255)"}
    assert tab.page.evaluate("document.getAnimations().length") == 0
    drawn = tab.page.locator("#board .token").evaluate_all("all => all.map(t => +t.dataset.square)")
    assert drawn == [square for [square] in tab.squares]
