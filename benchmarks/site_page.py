"""What the static site weighs, and how soon it starts and answers, in a real Chromium.

    python benchmarks/site_page.py

A start runs from opening the address, in a new profile, to the news of the first roll, with Play
and Roll pressed as soon as they appear. It is compared with a page that only boots Pyodide, as
published, in a worker. The two take turns. The host is on loopback and compresses with gzip.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
sys.path.insert(0, str(Path(__file__).parent.parent / "scripts"))

from browsers import PHONE, Tab, chromium
from sites import Host, build_site, opened
from static_site.runtime import pyodide
from web_page import STOPWATCH, report_delays

BARE = {
    "index.html": """<script>
      const worker = new Worker("boot.js", { type: "module" });
      window.finished = new Promise((done) => (worker.onmessage = () => done(performance.now())));
    </script>""",
    "boot.js": """import { loadPyodide } from "./pyodide.mjs";
      await loadPyodide();
      postMessage("booted");""",
}
FIRST_ROLL = """
window.finished = new Promise((done) => {
  const presses = ["new", "roll"];
  new MutationObserver(() => setTimeout(() => {
    if (!presses.length) return done(performance.now());
    document.getElementById(presses.shift()).click();
  })).observe(document, { subtree: true, attributeFilter: ["data-expects"] });
});
"""
LONGEST_GAP = """
window.gap = 0;
let ticked = performance.now();
setInterval(() => {
  gap = Math.max(gap, performance.now() - ticked);
  ticked = performance.now();
}, 4);
"""


def seconds_to_finish(page, url):
    page.goto(url)
    return page.evaluate("finished") / 1000


def report_starts(browser, site, bare, rounds):
    times = {(host, visit): [] for host in (site, bare) for visit in ("First", "Later")}
    for _ in range(rounds):
        for host in bare, site:
            with browser.new_context(viewport=PHONE) as context:
                if host is site:
                    context.add_init_script(FIRST_ROLL)
                host.served.clear()
                times[host, "First"].append(seconds_to_finish(page := context.new_page(), host.url))
                size, files = sum(size for _, size in host.served), len(host.served)
                times[host, "Later"].append(seconds_to_finish(page, host.url))
    print(f"Before the first roll: {size / 1e6:.2f} MB in {files} requests")
    for visit in "First", "Later":
        game, boot = median(times[site, visit]), median(times[bare, visit])
        print(
            f"{visit} visit: first roll {game:.2f} s, Pyodide {boot:.2f} s: {game / boot:.2f} times"
        )


def report_play(browser, site, presses):
    for game in "classic", "strategy 4 players expert":
        script = STOPWATCH + LONGEST_GAP
        tab = opened(Tab(browser, site.url, script=script, viewport=PHONE))
        site.served.clear()
        tab.command(f"new {game}")
        tab.until("() => document.body.dataset.expects === 'roll'")
        tab.page.locator("#roll").focus()
        tab.take_turn()
        tab.page.evaluate("gap = 0")
        start = tab.page.evaluate("performance.now()")
        tab.command("odds")
        tab.hears("percent")
        taken, gap = tab.page.evaluate("(start) => [performance.now() - start, gap]", start)
        print(f"{game}, first odds: {taken:.0f} ms, and the page's longest pause {gap:.0f} ms")
        for path, size in site.served:
            if path.startswith("python/"):
                print(f"  fetched {path}: {size / 1e6:.1f} MB")
        tab.page.locator("#roll").focus()
        report_delays(tab, game, presses, 0.1)
        tab.context.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3, help="of starting")
    parser.add_argument("--presses", type=int, default=100, help="for each game")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if (done := build_site(Path(scratch, "site"))).returncode:
            sys.exit(done.stderr)
        published = shutil.copytree(pyodide(), Path(scratch, "bare"))
        for name, text in BARE.items():
            (published / name).write_text(text)
        with Host(Path(scratch, "site")) as site, Host(published) as bare, chromium() as browser:
            print(f"Chromium {browser.version}")
            report_starts(browser, site, bare, options.rounds)
            report_play(browser, site, options.presses)


if __name__ == "__main__":
    main()
