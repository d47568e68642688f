"""The manual in docs/ as HTML pages, which a screen reader can move through by heading."""

import html
import re
import shutil
from itertools import pairwise
from pathlib import Path

from bundling import ROOT
from markdown_it import MarkdownIt

_PAGE = """<!doctype html>
<html lang="{language}" dir="{direction}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; font: 1.15rem/1.5 system-ui, sans-serif }}
body {{ max-width: 48rem; margin: auto; padding: 1rem }}
table {{ border-collapse: collapse }}
td, th {{ border: 1px solid; padding: 0.3rem; text-align: start }}
img {{ max-width: 100% }}
pre {{ white-space: pre-wrap }}
</style>
<main>
{body}</main>
<nav lang="en" dir="ltr"><a href="{index}">Contents</a></nav>
</html>
"""


def write(folder: Path) -> None:
    shutil.copytree(ROOT / "docs", folder)
    contents = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Manual\n")[2]
    index = "# Snakes Aloud: the manual\n" + contents.partition("\n## ")[0].replace("](docs/", "](")
    (folder / "index.md").write_text(index, encoding="utf-8")
    for page in list(folder.rglob("*.md")):
        up = "../" * (len(page.relative_to(folder).parts) - 1)
        language = page.stem.replace("_", "-") if page.parent.name == "quick-start" else "en"
        text = _as_html(page.read_text(encoding="utf-8"), f"{up}index.html", language)
        page.with_suffix(".html").write_text(text, encoding="utf-8")
        page.unlink()


def _as_html(markdown: str, index: str, language: str) -> str:
    parser = MarkdownIt().enable("table")
    tokens = parser.parse(markdown)
    headings = []
    for token, inside in pairwise(tokens):
        if token.type == "heading_open":
            headings.append(inside.content)
            token.attrSet("id", re.sub(r"[^\w-]", "", inside.content.lower().replace(" ", "-")))
        for link in inside.children or []:
            target = str(link.attrGet("href"))
            if link.type == "link_open" and ":" not in target:
                is_readme = "../README.md" in target
                link.attrSet("href", index if is_readme else target.replace(".md", ".html"))
    body = parser.renderer.render(tokens, parser.options, {})
    title, direction = (
        html.escape(headings[0] if headings else "Snakes Aloud"),
        "rtl" if language == "ar" else "ltr",
    )
    return _PAGE.format(title=title, body=body, index=index, language=language, direction=direction)
