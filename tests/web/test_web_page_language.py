"""The page in another language, and with names in another script."""

import pseudo
import pytest
from browsers import label
from servers import QUICK, Server
from web_fixtures import ON_A_PHONE, browser, visit, visit_local  # noqa: F401

from snakes_aloud.language.choice import BUILT_IN_LANGUAGES
from snakes_aloud.session.commands import COMMANDS
from snakes_aloud.session.commands.help import WAY_OUT

# ruff: noqa: F811

pytestmark = pytest.mark.slow

# Hidden parts too, and what only a screen reader or a search engine meets.
ALL_WORDS = """() => [
  document.title,
  document.querySelector("[name=description]").content,
  document.body.textContent,
  ...[...document.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel),
].join(" ")"""
# The command box is hidden while a question has a box of its own.
SEND = """(line) => {
  const box = document.getElementById("command");
  box.value = line;
  box.form.requestSubmit();
}"""
LANGUAGE_NAMES = [names[0] for names in BUILT_IN_LANGUAGES.values()]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("server")
    pseudo.install(home)
    with Server(home, *QUICK, web_port=0) as running:
        yield running


def english_on(tab):
    words = tab.page.evaluate(ALL_WORDS).replace("<p>", "").replace("</p>", "")
    tables = [m for update in tab.updates for m in update["messages"] if m["kind"] == "table"]
    codes = [value for table in tables for name, value in table.items() if name != "text"]
    # A code is heard word by word, as well as shown whole.
    codes += [word for code in codes for word in str(code).split("-")]
    return pseudo.english_in(words, WAY_OUT, *LANGUAGE_NAMES, *codes)


@pytest.mark.parametrize("device", [{}, ON_A_PHONE], ids=["keys", "touch"])
def test_no_command_shows_an_english_word(visit, device):
    tab = visit(locale="xx", **device)

    def do(line):
        tab.after(lambda: tab.page.evaluate(SEND, line))
        assert not english_on(tab), line

    assert not english_on(tab)
    for line in ("set name Зоя", "host 3 players", "add", "leave", "new strategy 2 pieces"):
        do(line)
    for name in [name for name in COMMANDS if name not in ("quit", "leave", "stop")]:
        do(name)
        while "cancel" in tab.updates[-1]["view"]["offers"]:
            do("cancel")
    for line in ("new short 2 people", "yes"):
        do(line)
    tab.play_until("over")
    do("quit")


def test_a_change_of_language_rewords_the_whole_page_and_is_kept(visit):
    tab = visit()
    tab.choose(people=2)
    tab.unfold("switches")
    tab.after(lambda: tab.page.locator("[name=language]").select_option("xx"))
    tab.page.evaluate("document.querySelectorAll('#history li, noscript').forEach(e => e.remove())")
    assert not pseudo.english_in(tab.page.locator("body").text_content(), *LANGUAGE_NAMES)
    tab.reload()
    assert tab.page.get_attribute("html", "lang") == "xx"
    assert tab.page.title() == pseudo.disguised(label("title"))


def test_arabic_mirrors_the_controls_but_not_the_board(visit_local, home):
    (home / "languages").mkdir(parents=True)
    (home / "languages" / "ar.po").write_text('msgid "Menu."\nmsgstr "القائمة."', encoding="utf-8")
    tab = visit_local()

    def is_left_of(one, other):
        left, right = (tab.page.locator(part).first.bounding_box()["x"] for part in (one, other))
        return left < right

    assert is_left_of("#roll", "#players")
    tab.command("language ar")
    assert [tab.page.get_attribute("html", name) for name in ("lang", "dir")] == ["ar", "rtl"]
    assert is_left_of("#players", "#roll")
    tab.command("set name Ben Lee")
    assert any(run.endswith("Ben Lee") for run in tab.page.locator("#news bdi").all_inner_texts())
    assert is_left_of("#board .number >> nth=0", "#board .number >> nth=9")


def test_a_name_that_runs_the_other_way_is_set_apart(visit_local):
    tab = visit_local("classic", "محمد علي,Zoë", dice=(2,))
    tab.press("Space")
    assert tab.page.locator("#news bdi").all_inner_texts() == ["محمد علي"]
