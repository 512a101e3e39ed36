"""How long frames take in a real window with no GPU, and how soon the pointer is answered.

A frame's time runs from reading input until the display has the pixels. The scenery moves
throughout, and frames come as often as they would on the fastest screen.
"""

import math
import random
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from unittest.mock import patch

import pygame

from benchmarks._table import against_experts, window
from benchmarks.figure import Figure
from game.ai.levels import choose
from game.engine.view import View
from game.places import PlayOn
from game.ui.art import PLACES
from game.ui.pace import FASTEST_RATE
from tests.driver import Driver
from tests.session.records import written
from tests.table.playing import card_point, move_at_once, select

FRAME = 1 / FASTEST_RATE
BUDGET, TABLE_BUDGET = 16.7, 12
HD, UHD = (1920, 1080), (3840, 2160)


def frames(
    driver: Driver, seconds: float, before: Callable[[float], object] = float
) -> list[float]:
    """Milliseconds for each frame that had something to do, at the game's own pace."""
    times, began = [], time.perf_counter()
    while (now := time.perf_counter()) < began + seconds:
        before(now - began)
        driver.app.wake()
        start = time.perf_counter()
        if driver.step(FRAME):
            times.append(1000 * (time.perf_counter() - start))
        time.sleep(max(0.0, now + FRAME - time.perf_counter()))
    return times


def bare_frames(driver: Driver) -> list[float]:
    """Filling the whole window with one colour and showing it."""
    times, surface = [], driver.app.window.surface
    for shade in range(120):
        start = time.perf_counter()
        surface.fill((shade, 0, 0))
        driver.app.window.show([surface.get_rect()])
        times.append(1000 * (time.perf_counter() - start))
    driver.app.invalidate()
    return times


def first_table(driver: Driver) -> list[float]:
    """From the menu of a game that has just been launched, to the end of the fade."""
    frames(driver, 0.5)
    driver.app.router.warm_up()  # The loop loads the router in its first lull.
    record, start = against_experts(0, salt="1"), time.perf_counter()
    driver.app.go(PlayOn(record))
    driver.step(FRAME)
    return [1000 * (time.perf_counter() - start), *frames(driver, 0.5)]


def dealing(driver: Driver) -> list[float]:
    times = []
    for seed in range(4):
        driver.app.change_settings(table=PLACES[seed])
        driver.app.go(PlayOn(against_experts(seed, salt="1")))
        driver.screenshot()  # ends the change of scene, which is not part of the deal
        times += frames(driver, 4.6)
    return times


def dragging(driver: Driver) -> list[float]:
    """In each place, a card circles while three Experts play on, and the worker is never idle."""
    times = []
    for seed, place in enumerate(PLACES):
        driver.app.change_settings(table=place)
        driver.app.go(PlayOn(against_experts(seed % 3)))
        opening = driver.scene.window_seats.view
        move_at_once(driver, opening.hand & -opening.hand)
        frames(driver, 0.5)
        driver.press(card_point(driver, driver.scene.hand.cards[6]))
        times += frames(driver, 5, partial(_circle, driver, opening))
        driver.release((-5, -5))
    return times


def _circle(driver: Driver, puzzle: View, seconds: float) -> None:
    (width, height), worker = driver.app.size, driver.app.worker
    x, y = 0.5 + 0.3 * math.cos(3 * seconds), 0.62 + 0.28 * math.sin(3 * seconds)
    driver.post(pygame.MOUSEMOTION, pos=(round(x * width), round(y * height)))
    if not worker.busy:
        worker.submit(choose, "expert", puzzle, round(seconds * 1000))
    if driver.scene.window_seats.view.turn == 0:
        move_at_once(driver)


def winning(driver: Driver) -> list[float]:
    """Going out on a chop: shake, stars, banners, three hands turned over, and the seeds."""
    hands = ("9S 9C 9D 9H", "2H 4D 5S JC QC KC", "3C 4C 10S KD KH AS AC", "4H 6D QD QH JS JD AH")
    times = []
    for place in PLACES[-4:]:
        driver.app.change_settings(table=place)
        moves = [(1, "2H"), (2, "pass"), (3, "pass")]
        driver.app.go(PlayOn(written(hands, moves, "southern,scoring=count", leader=1)))
        select(driver, hands[0])
        frames(driver, 0.6)
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        while not driver.find("details"):
            times += frames(driver, 0.5)
        times += frames(driver, 1)
    return times


def answer_times(driver: Driver) -> list[float]:
    """Milliseconds from a pointer event, at a table at rest, until a frame has shown it."""
    driver.app.go(PlayOn(against_experts(1)))
    frames(driver, 2)
    points = [card_point(driver, card) for card in driver.scene.hand.cards]
    times: list[float] = []
    shown, show = threading.Event(), driver.app.window.show

    def note(rects: Sequence[pygame.Rect]) -> None:
        show(rects)
        if any(rect.collidepoint(driver.app.pointer) for rect in rects):  # not the scenery alone
            shown.set()

    def point() -> None:
        for number in range(30):
            time.sleep(random.uniform(1.1, 1.2))
            shown.clear()
            start = time.perf_counter()
            driver.post(pygame.MOUSEMOTION, pos=points[number % len(points)])
            shown.wait(1)
            times.append(1000 * (time.perf_counter() - start))
        driver.app.quit()

    with patch.object(driver.app.window, "show", note):
        threading.Thread(target=point).start()
        driver.app.run()
    return times


def frames_to_follow(driver: Driver) -> int:
    """How many frames pass before a carried card is drawn where the pointer has gone."""
    driver.app.go(PlayOn(against_experts(1)))
    frames(driver, 0.5)
    driver.press(card_point(driver, driver.scene.hand.cards[0]))
    driver.move((500, 500), held=True)
    target = (1400, 560)
    before = driver.app.window.surface.get_at(target)
    driver.post(pygame.MOUSEMOTION, pos=target)
    count = 0
    while count < 60 and driver.app.window.surface.get_at(target) == before:
        driver.step()
        count += 1
    driver.release((-5, -5))
    return count


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[math.ceil(share * len(times)) - 1]


def measure() -> list[Figure]:
    def figure(name: str, times: list[float], share: float, limit: float = TABLE_BUDGET) -> Figure:
        which = "slowest" if share == 1 else f"{share:.0%} under"
        value, base = percentile(times, share), percentile(bare, share)
        return Figure(f"{name}: {which}", value, "ms", base, "plain fill", limit)

    with window(HD) as driver:
        opening = first_table(driver)
        bare, drag = bare_frames(driver), dragging(driver)
        figures = [
            figure("1920×1080, opening the first table", opening, 1, 50),
            figure("1920×1080, dragging while Expert thinks", drag, 0.99),
            figure("1920×1080, dragging while Expert thinks", drag, 1, 50),
            figure("1920×1080, the deal", dealing(driver), 0.99),
            figure("1920×1080, a chop that wins, and settling up", winning(driver), 0.99),
            Figure("Pointer to picture, dragging", frames_to_follow(driver), "frames", at_most=1),
            figure("Pointer to picture, from rest", answer_times(driver), 1, 50),
        ]
    with window(UHD) as driver:
        bare = bare_frames(driver)
        name = "3840×2160, dragging while Expert thinks"
        return [*figures, figure(name, dragging(driver), 0.95, BUDGET)]
