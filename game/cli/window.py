"""`tienlen` and `tienlen FILE`: the only commands that load pygame."""

import ctypes
import gc
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from threading import Thread

from game.cli.errors import BadInput
from game.places import Destination, DroppedFile, EveningOnPhones, OpenRecord, PlayOnPhones
from game.storage import handover
from game.storage.store import Store

_WARNING_ICON = 0x30
# pygame imports these only if it can, and they are about a fifth of its import time.
_SPARED_MODULES = ("importlib.resources", "pygame._debug")


def open_window(file: str | None, phones: bool = False, listen: str | None = None) -> int:
    """Open the game, at the table of the record in `file` if there is one."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The menu entry names this class. Importing pygame would set it to the script's name.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tienlen")
    try:
        _check_address(listen)
        opening = _opening(file, phones)
        _choose_display()
        store = _claim_folder(file, hand_over=not (phones or listen))
        return _play(store, opening) if store else 0
    except BadInput as error:
        if sys.platform == "win32" and sys.__stderr__ is None:
            # Started by a double-click or a dropped file, with no console to complain to.
            ctypes.windll.user32.MessageBoxW(None, str(error), "Tiến Lên", _WARNING_ICON)
        raise


def _opening(file: str | None, phones: bool) -> Destination | None:
    if file is None:
        return EveningOnPhones(_announce_evening) if phones else None
    if file.lower().endswith(".zip") and not phones:
        return DroppedFile(file)
    from game.cli.replay import read_record_file

    match = read_record_file(file)
    if phones and match.record.seats and all(seat.bot for seat in match.record.seats):
        raise BadInput(f"{file}: every seat is a bot's, so there is none for a phone")
    return PlayOnPhones(match.record, _announce) if phones else OpenRecord(match)


def _claim_folder(file: str | None, hand_over: bool) -> Store | None:
    """None if the window that has it came forward instead."""
    store = Store()
    if store.data.is_ours:
        return store
    if hand_over and handover.hand_over(store.data, str(Path(file).absolute()) if file else ""):
        print("Tien Len is already open, and its window was brought forward.", file=sys.stderr)
        return None
    store.close()
    if not (store := Store()).data.is_ours:  # Opened afresh, since its files may have changed.
        raise BadInput(f"the game is already open on {store.folder}; close it first")
    return store


def _play(store: Store, opening: Destination | None) -> int:
    _choose_audio()
    with _quick_imports():
        from game.ui.sdl import wake_video

        # Only this thread may talk to the screen, which is slow to answer. Another loads the game.
        Thread(target=import_module, args=["game.app"]).start()
        wake_video()
        from game import app

    try:
        return app.main(store, opening)
    except SystemExit as stop:
        if isinstance(stop.code, str):
            raise BadInput(stop.code.removeprefix("tienlen: ")) from None
        raise


def _check_address(listen: str | None) -> None:
    """Refuse one that cannot be used now, and not when the phones are out."""
    text = os.environ.get("TIENLEN_LISTEN") or None if listen is None else listen
    if text is None:
        return
    from game.phones.addresses import LISTEN_VARIABLE, parse_address

    try:
        parse_address(text).bind().close()
    except (ValueError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"cannot listen on {text[:60]!r}: {cause}") from None
    os.environ[LISTEN_VARIABLE] = text


def _announce(seat: int, link: str) -> None:
    print(json.dumps({"seat": seat, "url": link}), flush=True)


def _announce_evening(link: str) -> None:
    print(json.dumps({"join": link}), flush=True)


def _choose_display() -> None:
    """Keep SDL from trying Wayland in vain, whose library prints complaints of its own."""
    if sys.platform != "linux" or os.getenv("SDL_VIDEODRIVER") or os.getenv("WAYLAND_DISPLAY"):
        return
    if not os.getenv("DISPLAY"):
        raise BadInput("cannot open a window: there is no display (DISPLAY is not set)")
    os.environ["SDL_VIDEODRIVER"] = "x11"


def _choose_audio() -> None:
    """On Windows with no audio device, SDL would wait 8 s for one, and hold up quitting."""
    chosen = "SDL_AUDIODRIVER" in os.environ
    if sys.platform == "win32" and not (chosen or ctypes.windll.winmm.waveOutGetNumDevs()):
        os.environ["SDL_AUDIODRIVER"] = "dummy"


@contextmanager
def _quick_imports() -> Iterator[None]:
    """Spare the launch work that it has no use for."""
    hidden = [name for name in _SPARED_MODULES if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    gc.disable()
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
        gc.freeze()  # Modules last as long as the game, so no collection need look at them again.
        gc.enable()
