"""Templates and scripts keep to the width that ruff holds Python to."""

import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
COLUMNS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["ruff"]["line-length"]


@pytest.mark.parametrize("pattern", ["templates/**/*.html", "static/js/*.js"])
def test_no_line_is_too_long(pattern):
    files = list(ROOT.glob(pattern))
    too_long = [
        f"{file.relative_to(ROOT)}:{number}"
        for file in files
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > COLUMNS
    ]
    assert files and too_long == []
