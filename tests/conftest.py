import os

import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test sees or touches the user's games and settings."""
    monkeypatch.setenv("REDBOOK_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("REDBOOK_CONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("REDBOOK_HOST", "127.0.0.1")  # whichever key is pressed, no test listens on a network
    for name in ("NO_COLOR", "REDBOOK_ASCII"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Syncing is most of a command's time. The tests that kill a writer run it in a process of its own."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "game.toml"
