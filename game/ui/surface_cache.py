"""A cache of surfaces that is bounded by their bytes, since their sizes vary a thousandfold."""

import gc
import math
import sys
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial, wraps
from threading import Thread
from typing import ParamSpec

from pygame import Surface

_Arguments = ParamSpec("_Arguments")
_Maker = Callable[_Arguments, Surface]
_ENTRY_BYTES = 512  # what a tiny surface and its key cost beyond their pixels
_shelves: list["_Shelf"] = []


class _OutOfTimeError(Exception):
    pass


class _Shelf:
    # These are shared by all.
    unit = 1.0
    deadline = math.inf

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.used = 0
        self.idle: set[Hashable] = set()  # not asked for since the last sweep
        self._under_way: tuple[Hashable, Thread, list[Surface]] | None = None

    def wait_for(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Until the deadline. The work goes on after it, and the next call waits again."""
        if self._under_way is None or self._under_way[0] != key:
            made: list[Surface] = []
            self._under_way = key, Thread(target=lambda: made.append(make())), made
            self._under_way[1].start()
        _key, thread, made = self._under_way
        thread.join(None if self.deadline == math.inf else self.deadline - time.perf_counter())
        if thread.is_alive():
            raise _OutOfTimeError
        self._under_way = None
        return made[0] if made else make()  # to raise its error here

    def keep(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.used += _cost(surface)
        while self.used > self.budget * max(1.0, self.unit) ** 2 and len(self.surfaces) > 1:
            self.used -= _cost(self.surfaces.popitem(last=False)[1])

    def sweep(self) -> None:
        for key in self.idle & self.surfaces.keys():
            self.used -= _cost(self.surfaces.pop(key))
        self.idle = set(self.surfaces)


def cached(
    megabytes: float, in_thread: bool = False
) -> Callable[[_Maker[_Arguments]], _Maker[_Arguments]]:
    """Keep a function's latest surfaces, up to that many megabytes in the smallest window.

    One that takes several frames to make, and needs no other cache, can be made `in_thread`.
    """

    def decorate(make: _Maker[_Arguments]) -> _Maker[_Arguments]:
        shelf = _Shelf(int(megabytes * 2**20))
        _shelves.append(shelf)

        @wraps(make)
        def fetch(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Surface:
            key = (args, *kwargs.items())
            shelf.idle.discard(key)
            surface = shelf.surfaces.get(key)
            if surface is None:
                if in_thread:
                    surface = shelf.wait_for(key, partial(make, *args, **kwargs))
                elif time.perf_counter() > _Shelf.deadline:
                    raise _OutOfTimeError
                else:
                    surface = make(*args, **kwargs)
                shelf.keep(key, surface)
            else:
                shelf.surfaces.move_to_end(key)
            return surface

        return fetch

    return decorate


def drawn_within(seconds: float, draw: Callable[[], object]) -> bool:
    """Stop `draw` at the first new picture that it needs after that long, and say if it finished.

    What it has made is kept, so another try gets further.
    """
    _Shelf.deadline = time.perf_counter() + seconds
    try:
        draw()
    except _OutOfTimeError:
        return False
    finally:
        _Shelf.deadline = math.inf
    return True


def rescale_caches(unit: float) -> None:
    """Let every budget follow the window's area, and drop what was drawn at another scale."""
    if unit != _Shelf.unit:
        _Shelf.unit = unit
        for shelf in _shelves:
            shelf.surfaces.clear()
            shelf.used = 0


def return_free_memory() -> None:
    """Between games, drop the pictures that the last game did not use."""
    for shelf in _shelves:
        shelf.sweep()
    gc.collect()  # A game makes too few objects to trigger a collection by itself.
    _trim_heap()


def mark_backdrops() -> None:
    """At a change of scene, note the one large picture that each cache with no budget holds."""
    for shelf in _shelves:
        if not shelf.budget:
            shelf.idle = set(shelf.surfaces)


def drop_old_backdrops() -> None:
    """Drop those that have not been drawn since they were marked."""
    for shelf in _shelves:
        if not shelf.budget:
            shelf.sweep()
    _trim_heap()


def _trim_heap() -> None:
    """glibc keeps the holes that pictures leave in its heap, unless it is asked."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + _ENTRY_BYTES
