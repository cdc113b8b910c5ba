import pytest


@pytest.fixture
def folder(settings, tmp_path):
    settings.BACKUPS_DIR, settings.BACKUP_STATE_DIR = tmp_path / "backups", tmp_path / "state"
    return settings.BACKUPS_DIR
