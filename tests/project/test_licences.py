"""Everything that the published crates link has a permissive licence."""

import json
import re
import subprocess
from pathlib import Path

PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}


def is_permissive(expression):
    """Whether an SPDX expression leaves a choice of permissive licences alone."""
    expression = re.sub(r" WITH [\w.-]+", "", expression.replace("/", " OR "))
    while inner := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(inner[0], "MIT" if is_permissive(inner[1]) else "other")
    return any(all(name.strip() in PERMISSIVE for name in choice.split(" AND ")) for choice in expression.split(" OR "))


def test_the_check_can_fail():
    assert is_permissive("(MIT OR GPL-3.0) AND Unicode-3.0")
    assert not is_permissive("MIT AND (GPL-3.0 OR MPL-2.0)")
    assert not is_permissive("")


def test_every_dependency_is_permissive():
    command = ["cargo", "metadata", "--format-version", "1", "--locked", "--all-features"]
    found = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True)
    packages = json.loads(found.stdout)["packages"]
    assert len(packages) > 50
    assert {p["name"]: p["license"] for p in packages if not is_permissive(p["license"] or "")} == {}
