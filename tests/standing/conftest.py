from tests.storage.conftest import command, home, launch

__all__ = ["command", "home", "launch"]
