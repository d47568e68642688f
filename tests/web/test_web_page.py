"""The page in Chromium: whole games, keys, focus, announcements and coming back."""

import re

import pytest
from browsers import PHONE
from servers import QUICK, Server
from web_fixtures import browser, give_name, invite, server, visit  # noqa: F401

from snakes_aloud.narration.utterance import CUES
from snakes_aloud.text import MAX_LINE

# ruff: noqa: F811

STILL_CLOCK = "window.now = 0; performance.now = () => now;"


def pressing(tab, *keys):
    return tab.lines_sent_by(lambda: [tab.page.keyboard.press(key) for key in keys])


def test_a_whole_game_by_keyboard_alone_against_a_player_on_openssh(visit, server):
    tab = visit()
    tab.tab_to("Invite a friend")
    tab.press("Enter")
    code = re.search(r"The code is ([a-z-]+)\.", give_name(tab, "Ana"))[1]
    with server.ssh("Ben", "join", code) as ben:
        tab.hears("Ben joined.")
        assert tab.focus == "roll"
        tab.press("Enter")
        turns = 0
        while (expects := tab.expects) != "over":
            if expects == "roll":
                news = tab.press(("Space", "Enter", "r")[turns % 3])
                assert news.startswith("You roll")
                ben.expect("Ana rolls")
            else:
                assert tab.after(lambda: ben.line("")).startswith("Ben rolls")
                ben.expect("You roll")
            turns += 1
            assert tab.focus == "roll"
        ana_won = tab.squares[0] == [100]
        assert tab.squares[0 if ana_won else 1] == [100]
        tab.hears("You win!" if ana_won else "Ben wins!")
        ben.expect("Ana wins!" if ana_won else "You win!")


def test_a_round_is_one_update_of_the_only_live_region(visit):
    tab = visit()
    tab.choose(players="4")
    tab.click("Play")
    while "Computer" not in (news := tab.press("Space")):
        pass
    assert all(f"Computer {seat} rolls" in news for seat in (2, 3, 4))
    assert news.endswith("Your turn.")
    live = "[aria-live], [role=log], [role=status], [role=alert], output"
    assert tab.page.locator(live).evaluate_all("all => all.map(e => e.role)") == ["log"]


def test_the_same_words_are_announced_again_and_the_log_is_bounded(visit):
    tab = visit()
    tab.click("Play")
    assert tab.click("Where am I") == tab.press("Enter")
    tab.page.evaluate("for (let n = 0; n < 105; n++) document.activeElement.click()")
    tab.until("() => heard.length === 109")
    assert tab.page.locator("#log > *").count() == 100


def test_the_board_dump_is_shown_but_not_announced(visit):
    tab = visit()
    tab.click("Play")
    assert "99" not in tab.command("board")
    assert re.search(r"100.*99.*98", tab.page.locator("pre").inner_text())
    assert tab.page.locator("#log pre").count() == 0


def test_keys_leave_typing_and_other_controls_alone(visit):
    tab = visit()
    tab.click("Play")
    tab.page.locator("#command").focus()
    assert pressing(tab, "r", "Space", "1", "?") == []
    assert tab.page.locator("#command").input_value() == "r 1?"
    tab.button("Positions").focus()
    assert pressing(tab, "Space", "Enter", "Control+1", "r") == ["positions", "positions", "roll"]
    tab.page.locator("#log").focus()
    assert pressing(tab, "Space", "Enter", "-") == ["roll", "", "-"]


@pytest.mark.parametrize("letter", ["x", "\N{SNAKE}"], ids=["ascii", "emoji"])
def test_a_long_paste_is_refused_and_stays_in_its_box(visit, letter):
    tab = visit()
    tab.click("Play")
    box = tab.page.locator("#command")
    for length in (MAX_LINE + 1, 20 * MAX_LINE):
        assert tab.command(letter * length).startswith("That line is too long.")
        assert box.input_value() == letter * length
    assert "too long" not in tab.command(letter * MAX_LINE)
    assert box.input_value() == ""


def test_shortcuts_can_be_switched_off_for_good_and_roll_still_works(visit):
    tab = visit()
    tab.click("Play")
    tab.page.get_by_label("Single-key shortcuts").uncheck()
    tab.reload()
    tab.page.locator("#log").focus()
    assert pressing(tab, "r", "1", "Space", "Enter", "?") == []
    tab.button("Roll").focus()
    assert tab.press("Space").startswith("You roll")


@pytest.mark.parametrize("key", ["Enter", "Space", "r"])
def test_a_held_key_rolls_once(visit, key):
    tab = visit()
    tab.click("Play")

    def hold():
        for _ in range(5):
            tab.page.keyboard.down(key)
        tab.page.keyboard.up(key)

    assert len(tab.lines_sent_by(hold)) == 1


def test_enter_just_after_a_digit_plays_nothing(visit):
    tab = visit(script=STILL_CLOCK)
    tab.choose(game="Strategy")
    tab.click("Play")
    tab.play_until("choice")
    assert pressing(tab, "1", "Enter") == ["piece 1"]
    tab.page.evaluate("now += 1001")
    assert pressing(tab, "Enter") == [""]


def test_enter_starts_a_new_race_but_not_just_after_the_win(visit):
    tab = visit(script=STILL_CLOCK)
    tab.click("Play")
    tab.play_until("over")
    assert pressing(tab, "Enter") == []
    assert tab.lines_sent_by(tab.button("Roll").click) == []
    assert tab.lines_sent_by(tab.button("New race").click) == []
    tab.button("Roll").focus()
    tab.page.evaluate("now += 2001")
    tab.press("Space")
    assert tab.expects == "over"
    tab.press("Enter")
    assert tab.expects == "roll"
    assert tab.squares[0] == [0]


def test_a_piece_button_says_where_it_ends_and_hands_the_focus_back(visit):
    tab = visit()
    tab.choose(game="Strategy", people="2")
    tab.click("Play")
    tab.play_until("choice")
    assert tab.focus == "roll"
    tab.page.keyboard.press("Tab")
    piece, end = map(int, re.search(r"Piece (\d).* to (\d+)\.", tab.focus).groups())
    seat = int(tab.page.locator("#players [aria-current=true] svg").text_content())
    tab.press("Enter")
    assert tab.squares[seat - 1][piece - 1] == end
    assert tab.focus == "roll"


def test_a_question_borrows_the_focus_and_returns_it(visit):
    tab = visit()
    tab.click("Play")
    tab.press("Space")
    squares = tab.squares
    tab.page.get_by_text("Another game").click()
    tab.click("Quick match")
    assert tab.focus == "No"
    assert pressing(tab, "r", "1") == []
    tab.press("Enter")
    assert (tab.focus, tab.squares) == ("Quick match", squares)


def test_other_people_never_move_the_focus_and_their_markup_stays_text(visit):
    host = visit()
    link = invite(host, "Ana")
    host.page.locator("#command").fill("half a thou")
    guest = visit(link)
    name, chat = "<b>Ben</b>", "<img src=icon.svg onload=alert(1)> &amp; <i>hi</i>"
    give_name(guest, name)
    assert "#" not in guest.page.url
    guest.page.locator("#command").fill(chat)
    guest.click("Send as chat")
    assert host.hears("Chat from") == f"Chat from {name}: {chat} End of chat."
    assert host.page.locator("#players bdi").all_inner_texts() == ["Ana", name]
    assert host.page.locator("main b, main i, #log img").count() == 0
    assert host.focus == "command"
    assert host.page.locator("#command").input_value() == "half a thou"


@pytest.mark.parametrize("script", ["", "delete Navigator.prototype.clipboard;"])
def test_the_link_is_copied_with_or_without_a_clipboard_object(visit, script):
    tab = visit(script=script, permissions=["clipboard-write"])
    link = invite(tab, "Ana")
    assert tab.click("Copy link") == "Link copied."
    assert tab.focus == "copy"
    tab.page.locator("#command").press("ControlOrMeta+v")
    assert tab.page.locator("#command").input_value() == link


def test_a_late_friend_can_watch_and_go_on_watching_after_a_reload(visit):
    host = visit()
    link = invite(host, "Ana")
    host.click("Start")
    host.click("yes")
    late = visit(link)
    late.click("Watch that table")
    assert "Watching Ana" in give_name(late, "Cy")
    assert "Watching Ana" in late.reload()
    assert late.after(host.take_turn).startswith("Ana rolls")
    assert late.squares == host.squares


def test_quick_match_seats_two_strangers(visit):
    first, second = visit(), visit()
    for tab in first, second:
        tab.click("Quick match")
        tab.click("Guest")
    first.hears("Matched with")
    for tab in first, second:
        tab.hears("turn.")
    assert {first.expects, second.expects} == {"roll", "wait"}


def test_a_reload_and_a_server_restart_return_to_the_seat(visit, tmp_path):
    with Server(tmp_path / "server", *QUICK, web_port=0) as first:
        tab = visit(first.url)
        tab.click("Play")
        for _ in range(3):
            tab.take_turn()
        squares = tab.squares
        assert "Back at your table" in tab.reload()
        assert (tab.squares, tab.focus) == (squares, "roll")
        assert tab.after(first.kill) == "Connection lost. Trying again."
        assert tab.press("Space") == "Not connected, so that was not sent."
        since = len(tab.heard)
        with first.restarted():
            tab.hears("Back at your table", since)
            assert (tab.squares, tab.focus) == (squares, "roll")
            assert tab.page.locator("#offline").is_hidden()
            assert tab.press("Space").startswith("You roll")


def test_after_goodbye_only_the_button_reconnects(visit):
    tab = visit()
    tab.command("quit")
    wake = """() => {
      let opened = 0;
      const real = WebSocket;
      WebSocket = function () { opened++; };
      dispatchEvent(new Event("online"));
      document.dispatchEvent(new Event("visibilitychange"));
      WebSocket = real;
      return opened;
    }"""
    assert tab.page.evaluate(wake) == 0
    assert "Welcome" in tab.click("Connect again")
    assert tab.focus == "new"


def test_it_plays_where_storage_is_refused(visit):
    refuse = """for (const store of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, store, { get() { throw new Error("refused"); } });"""
    tab = visit(script=refuse)
    tab.page.get_by_label("Sounds").uncheck()
    tab.click("Play")
    assert tab.press("Space").startswith("You roll")


def test_cues_play_and_speech_speaks_only_while_switched_on(visit):
    spy = """
      window.started = window.decoded = 0;
      window.spoken = [];
      const { decodeAudioData } = BaseAudioContext.prototype;
      BaseAudioContext.prototype.decodeAudioData = function (bytes) {
        return decodeAudioData.call(this, bytes).finally(() => decoded++);
      };
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        started++;
        start.call(this, when);
      };
      speechSynthesis.speak = (utterance) => spoken.push(utterance.text);"""
    tab = visit(script=spy)
    tab.click("Play")
    tab.until("(count) => decoded === count", len(CUES))
    tab.press("Space")
    assert tab.page.evaluate("started") >= 2
    assert tab.page.evaluate("spoken") == []

    tab.page.get_by_label("Sounds").uncheck()
    tab.page.get_by_label("Speak the news").check()
    tab.page.evaluate("started = spoken.length = 0")
    news = tab.press("r")
    assert tab.page.evaluate("[started, spoken]") == [0, news.splitlines()]


def test_tokens_hop_square_by_square_after_the_words(visit):
    tab = visit(reduced_motion="no-preference")
    tab.choose(people="2")
    tab.click("Play")
    tab.page.evaluate("""() => {
      window.visited = [];
      const token = document.querySelector("#board .token.seat-1");
      new MutationObserver(() => {
        const square = Number(token.dataset.square);
        if (square && square !== visited.at(-1)?.[0]) visited.push([square, heard.length]);
      }).observe(token, { attributeFilter: ["data-square"] });
    }""")
    die = int(re.search(r"rolls? (\d)", tab.press("Space"))[1])
    [end] = tab.squares[0]
    tab.until("(end) => visited.at(-1)?.[0] === end", end)
    way = dict.fromkeys([*range(1, die + 1), end])
    assert tab.page.evaluate("visited") == [[square, len(tab.heard)] for square in way]
    assert tab.page.locator("#die circle").count() == die


def test_a_marked_piece_moves_when_tapped(visit):
    tab = visit(viewport=PHONE, has_touch=True)
    tab.choose(game="Strategy", pieces="2")
    tab.click("Play")
    tab.play_until("choice")
    rings = tab.page.locator("#board .ring:visible")
    assert rings.count() == 2
    assert tab.lines_sent_by(rings.last.tap) == ["piece 2"]
