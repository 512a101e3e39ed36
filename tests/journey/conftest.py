from tests.storage.conftest import home, launch

__all__ = ["home", "launch"]
