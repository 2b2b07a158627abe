"""The page's JavaScript and CSS, linted and type-checked with the tools of `scripts/page`."""

import shutil
import subprocess

import pytest

from tests.support.command import ROOT

TOOLS = ROOT / "scripts" / "page"


@pytest.mark.parametrize("check", ["lint", "types"])
def test_the_pages_code_passes(check):
    if not (npm := shutil.which("npm")):
        pytest.skip("this needs Node.js and npm")

    def run(*words):
        return subprocess.run([npm, *words], cwd=TOOLS, capture_output=True, encoding="utf-8")

    if not (TOOLS / "node_modules").exists() and run("ci", "--no-audit", "--no-fund").returncode:
        pytest.skip("npm could not fetch TypeScript and Biome")
    done = run("run", "--silent", check)
    assert done.returncode == 0, done.stdout + done.stderr
