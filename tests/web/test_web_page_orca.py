"""The page as the real Orca speaks it."""

import os
import shlex
import subprocess

from browsers import FLAGS, chromium_path
from needs import listening_tool, require
from servers import Server


def chromium_window(url, profile):
    """A shell command that opens the page and focuses it, as there is no window manager."""
    flags = [*FLAGS, "--no-first-run", "--force-renderer-accessibility"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    browser = shlex.join([chromium_path(), *flags, f"--user-data-dir={profile}", f"--app={url}"])
    focus = "xdotool search --sync --onlyvisible --name '^Snakes Aloud' windowfocus"
    return f"ACCESSIBILITY_ENABLED=1 {browser} >/dev/null 2>&1 & {focus}; echo; wait"


def test_orca_follows_the_focus_into_a_question_and_speaks_each_announcement(home, tmp_path):
    orca_listen = listening_tool("orca-listen")
    require(chromium_path(), "Chromium is missing")
    # Each `until` fails the run unless Orca says its words after the key before it.
    steps = [
        "until:Play push button",
        *("key:Tab", "key:Return", "until:Your answer entry", "until:What is your name?"),
        *("type:Ana", "key:Return", "until:Roll push button", "until:Table open"),
        *("key:Return", "until:Nobody has joined", "key:shift+Tab", "key:Return"),
        "until:Your turn.",
        *("key:space", "until:You roll"),
        *("key:Tab", "key:Tab", "key:Return", "until:You are on", "key:Return", "until:You are on"),
    ]
    with Server(home, web_port=0) as server:
        command = chromium_window(server.url, tmp_path / "profile")
        run = subprocess.run([orca_listen, "--no-echo", command, *steps], capture_output=True)
    heard = (run.stdout + run.stderr).decode()
    assert run.returncode == 0, heard
    assert heard.count("\nYou roll") == 1, heard
