"""A clone puts no `roundkeeper` on the PATH."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from app.cli import main

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("script", "given"), [("roundkeeper", ""), ("run", "serve\n")])
def test_the_scripts_set_up_then_pass_their_arguments_on_from_any_folder(tmp_path, script, given):
    clone = tmp_path / "my clone"
    shutil.copytree(ROOT / "scripts", clone / "scripts")
    (clone / "scripts/setup").write_text("#!/bin/sh\necho ready\n")
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/roundkeeper").write_text('#!/bin/sh\npwd\nprintf "%s\\n" "$@"\n')
    (clone / ".venv/bin/roundkeeper").chmod(0o755)
    printed = subprocess.check_output([f"my clone/scripts/{script}", "a file"], cwd=tmp_path, text=True)
    assert printed == f"ready\n{tmp_path}\n{given}a file\n"


def test_a_page_that_has_the_reader_type_the_command_says_how_in_a_clone():
    typed = re.compile(rf"roundkeeper ({'|'.join(main.commands)}) [A-Za-z-]")
    pages = {page.name: page.read_text() for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
    assert typed.search(pages["hosting.md"])
    assert [name for name, text in pages.items() if typed.search(text) and "scripts/roundkeeper" not in text] == []
