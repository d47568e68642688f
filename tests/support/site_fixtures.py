"""Fixtures for the static site's tests: one build for them all, and a host for each."""

import shutil
from functools import cache

import pytest
from browsers import Tab
from needs import require
from sites import Host, build_site, opened


@cache
def _built(folder):
    done = build_site(folder)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def site(tmp_path_factory):
    require(shutil.which("npm"), "npm is missing")
    return _built(tmp_path_factory.getbasetemp() / "site")


@pytest.fixture
def host(site):
    with Host(site) as serving:
        yield serving


@pytest.fixture
def context(browser):
    with browser.new_context(reduced_motion="reduce") as fresh:
        yield fresh


@pytest.fixture
def visit(browser, context, host):
    """Opens another tab in the same browser. No page may raise an error."""
    raised = []
    context.on("weberror", lambda error: raised.append(error.error))
    yield lambda query="", **options: opened(
        Tab(browser, host.url + query, context=context, **options)
    )
    assert raised == []
