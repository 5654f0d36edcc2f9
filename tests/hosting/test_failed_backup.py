import errno
import os
import shutil

import pytest
from click.testing import CliRunner

from app.cli import main


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "shelf").mkdir()
    return tmp_path / "shelf"


@pytest.fixture
def back_up(site, tmp_path, database_url):
    site.campaign()
    where = [] if database_url else ["--data-dir", str(tmp_path)]
    return lambda file: CliRunner().invoke(main, ["backup", str(file), *where], env={"DATABASE_URL": database_url})


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), KeyboardInterrupt()])
def test_a_backup_that_stops_half_way_leaves_nothing_and_can_be_tried_again(back_up, shelf, monkeypatch, failure):
    def stop_half_way(source, target):
        target.write(source.read(100))
        assert not (shelf / "club.backup").exists()
        raise failure

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfileobj", stop_half_way)
        result = back_up(shelf / "club.backup")
    assert result.exit_code == 1 and list(shelf.iterdir()) == []
    assert ("club.backup: No space left" if isinstance(failure, OSError) else "Aborted") in result.output
    assert back_up(shelf / "club.backup").exit_code == 0
    assert [each.name for each in shelf.iterdir()] == ["club.backup"]


def test_a_file_that_appears_meanwhile_is_not_overwritten(back_up, shelf, monkeypatch):
    monkeypatch.setattr(shutil, "copyfileobj", lambda *_: (shelf / "club.backup").write_text("precious"))
    assert "never overwrites" in back_up(shelf / "club.backup").output
    assert [each.read_text() for each in shelf.iterdir()] == ["precious"]


def test_a_missing_folder_is_named(back_up, shelf):
    assert "typo/club.backup: No such file" in back_up(shelf / "typo" / "club.backup").output
