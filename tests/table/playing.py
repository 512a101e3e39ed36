"""Playing at the real table the way a person does."""

import pygame

from game.engine.cards import cards_in, parse_cards
from game.engine.view import legal_plays
from game.scenes.table.result import ResultScene
from game.scenes.table.scene import TableScene


def moves_made(driver):
    return driver.match.game.moves


def table_of(driver):
    return next(scene for scene in driver.app.scenes if isinstance(scene, TableScene))


def card_point(driver, card) -> tuple[int, int]:
    """A point on the exposed strip of a card in the hand."""
    card = cards_in(parse_cards(card))[0] if isinstance(card, str) else card
    hand, geometry = driver.scene.hand, driver.scene.board.geometry
    spot = geometry.hand([len(group) for group in hand.groups])[hand.cards.index(card)]
    point = pygame.Vector2(-0.37, -0.2).rotate(-spot.angle) * spot.width + spot[:2]
    return round(point.x), round(point.y)


def middle(driver) -> tuple[int, int]:
    return tuple(map(round, driver.scene.board.geometry.centre))


def select(driver, cards) -> None:
    cards = parse_cards(cards) if isinstance(cards, str) else cards
    driver.run_until(lambda: not driver.scene.effects.showing_off, dt=0.5)  # A click would skip it.
    for card in cards_in(cards ^ driver.scene.hand.selected):
        driver.click(card_point(driver, card))
    assert driver.scene.hand.selected == cards


def play_cards(driver, cards) -> None:
    select(driver, cards)
    driver.click("play")


def move_at_once(driver, cards=0) -> None:
    """Play these cards, or pass, with no pointer and no frame in between."""
    driver.scene.player.select(cards)
    driver.scene.player.press("play" if cards else "pass")


def wait_for_turn(driver) -> bool:
    """Lift any curtain, until a person has a choice or the game is over. Says which."""

    def ready():
        table = driver.scene
        if not isinstance(table, TableScene) or table.window_seats.update.done:
            return True
        if table.window_seats.can_lift and driver.find("lift"):
            driver.click("lift")
        return table.hand and table.screen.calling

    driver.run_until(ready, seconds=240, dt=0.3)
    driver.step(0)  # the frame that shows it
    return isinstance(driver.scene, TableScene) and not driver.scene.window_seats.update.done


def settle(driver) -> None:
    driver.run_until(lambda: driver.find("details"), seconds=400, dt=1)


def open_details(driver) -> None:
    settle(driver)
    driver.click("details")
    assert isinstance(driver.scene, ResultScene)


def play_to_result(driver):
    """Every person drags out the longest play holding their lowest card, or the cheapest answer."""
    while wait_for_turn(driver):
        view = driver.scene.window_seats.view
        if view.tribute_due:
            play_cards(driver, view.hand & -view.hand)
            continue
        plays = [] if driver.find("sam") else legal_plays(view)
        if not plays:
            driver.click("no-sam" if driver.find("sam") else "pass")
            continue
        if view.leading and view.turn == view.seat:
            plays.sort(key=lambda play: (play.cards & -play.cards, -play.size))
        select(driver, plays[0].cards)
        if view.rules.last_card == "declare" and (view.hand ^ plays[0].cards).bit_count() == 1:
            driver.click("last-card")
        driver.drag(card_point(driver, plays[0].top), middle(driver), steps=2)
        if driver.find("play-anyway"):
            driver.click("play-anyway")
    settle(driver)
