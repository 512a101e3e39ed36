"""The opponents along the table's far edge, each moving towards the pose of its manner."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.engine.events import Event
from game.i18n.plates import Plate
from game.ui import puppet
from game.ui.avatars import avatar_of
from game.ui.board.acting import Manner, manners
from game.ui.board.geometry import Geometry, far_edge
from game.ui.board.poses import GESTURES, GRIP, STANCES, Pose
from game.ui.display import Display
from game.ui.puppet import Arm, Puppet
from game.ui.tween import approach

_OUT_OF_SIGHT = 175.0
"""How far a figure sinks behind the table when its seat comes round to the near side."""
_BLINK_SECONDS, _BREATH_SECONDS = 0.13, 4.2
_POSE_RATE, _GESTURE_RATE, _SEAT_RATE = 11, 24, 12


class _Look(NamedTuple):
    """Everything that decides a figure's pixels. Positions are those of the eyes of each part."""

    puppet: Puppet
    body: tuple[int, int]
    head: tuple[int, int]
    eyes: tuple[int, int]
    mood: str
    shut: bool
    tilt: int
    arms: tuple[tuple[Arm, int], ...]
    """Each with its side."""

    def place(self, box: FRect, at: tuple[int, int]) -> Rect:
        return self.puppet.place(box).move(at)

    def area(self) -> Rect:
        arms = [self.place(arm.box(side), self.body) for arm, side in self.arms]
        head = self.place(puppet.HEAD, self.head)
        return self.place(puppet.BODY, self.body).unionall([head, *arms])


class Figure:
    def __init__(self, seat: int) -> None:
        self.seat, self.manner = seat, Manner()
        self.look: _Look | None = None
        """None while the seat is on the near side."""
        self.fan = Vector2()
        """How far its cards are from where the geometry has them, in pixels."""
        self.moving = False
        self._gesture: list[tuple[float, Pose]] = []
        self._values: dict[str, float] = {}

    def act(self, manner: Manner, seen: int | None) -> None:
        """`seen` events have been acted already. With None, nothing is to be acted out."""
        if seen is None:
            self._gesture = []
        elif manner.gesture and manner.cue > seen:
            self._gesture = list(GESTURES[manner.gesture])
        self.manner = manner

    def settle(self) -> None:
        self._gesture, self._values = [], {}

    def step(self, dt: float, clock: float | None, geometry: Geometry, sitter: "_Sitter") -> None:
        """`clock` runs the breath and the blinks, and is None while they are stopped."""
        pose = self._pose(dt)
        self.moving = bool(self._gesture)
        rate, scale = _GESTURE_RATE if self._gesture else _POSE_RATE, geometry.figure_scale

        def chase(name: str, target: float, rate: float = rate, snap: float = 0.25) -> float:
            value = self._values[name] = approach(
                self._values.get(name, target), target, rate, dt, snap
            )
            self.moving |= value != target
            return value

        def swing(name: str, target: Arm) -> Arm:
            angles = []
            for bone, angle in zip("uvw", target[:3], strict=True):
                now = self._values.get(name + bone, angle)
                self._values[name + bone] = angle + (now - angle + 180) % 360 - 180  # the short way
                angles.append(round(chase(name + bone, angle, snap=2)))
            reach = round(chase(name, target.reach, snap=0.02), 2)
            return Arm(angles[0], angles[1], angles[2], target.hand, reach)

        near = self.seat == geometry.bottom
        hidden = chase("hidden", _OUT_OF_SIGHT * near, _SEAT_RATE, 2)
        if hidden == _OUT_OF_SIGHT:
            self.look, self.fan, self._values = None, Vector2(), {"hidden": hidden}
            return
        home = geometry.eyes(self.seat)
        x = self._values.get("x", home.x) if near else chase("x", home.x, _SEAT_RATE, 1)
        y = home.y + far_edge(geometry.window, x) - far_edge(geometry.window, home.x)
        side, watched = geometry.card_side(self.seat), self.manner.watching
        towards = 0 if watched is None else geometry.towards(self.seat, watched)
        gaze = Vector2(2.8 * towards, 1.2 * (watched == geometry.bottom))
        gaze = Vector2(1.6 * side, 2.6) if pose.eyes == "cards" else gaze
        phase = 0 if clock is None else (clock / _BREATH_SECONDS + 0.37 * self.seat) % 1
        breath = chase("breath", -1.3 * math.sin(math.pi * phase) ** 2, 30, 2)
        shift = Vector2(chase("lean", pose.lean * towards), chase("sink", pose.sink) + hidden)
        body = _pixels(Vector2(x, y) + shift * scale)
        turn = pose.turn * side + 2.5 * towards * (pose.eyes == "watch")
        head = _pixels(body + Vector2(chase("turn", turn), chase("nod", pose.nod) + breath) * scale)
        eyes = _pixels(head + Vector2(chase("gx", gaze.x, 26), chase("gy", gaze.y, 26)) * scale)
        raised = GRIP._replace(fore=GRIP.fore + pose.lift, wrist=GRIP.wrist + pose.lift)
        other = swing("other", raised if sitter.holding else pose.other)
        arms = (swing("free", pose.free), -side), (other, side)
        carried = other.joints(side)[2] - GRIP.joints(side)[2] + shift - (0, hidden)
        self.fan = Vector2(_pixels(carried * scale)) if sitter.holding else Vector2()
        mood = pose.mood if self._gesture or not sitter.mood else sitter.mood
        blinking = clock is not None and _is_blinking(clock, self.seat)
        shut = mood == "neutral" and (blinking or pose.eyes == "shut")
        who = Puppet(sitter.name, scale, sitter.frozen)
        self.look = _Look(
            who, body, head, eyes, mood, shut, pose.tilt * side, () if hidden > 30 else arms
        )

    def _pose(self, dt: float) -> Pose:
        while self._gesture:
            seconds, pose = self._gesture[0]
            if seconds > dt:
                self._gesture[0] = seconds - dt, pose
                return pose
            dt -= self._gesture.pop(0)[0]
        return STANCES[self.manner.stance]


class _Sitter(NamedTuple):
    name: str
    holding: bool
    """Whether they have a fan of cards in their hand."""
    frozen: bool
    mood: str
    """That of what they are saying, if anything."""


class Figures:
    def __init__(self, app: Display, players: int) -> None:
        self._app = app
        self.figures = [Figure(seat) for seat in range(players)]
        self._plates: Sequence[Plate] = ()
        self._clock, self._seen = 0.0, 0

    @property
    def moving(self) -> bool:
        """Whether a pose is changing. Breathing and blinking do not count."""
        return any(figure.moving for figure in self.figures)

    @property
    def fans(self) -> dict[int, Vector2]:
        return {figure.seat: figure.fan for figure in self.figures}

    def show(self, story: Sequence[Event], plates: Sequence[Plate]) -> None:
        turn = next((plate.seat for plate in plates if plate.on_turn), None)
        onward = self._plates and len(story) >= self._seen
        for figure, manner in zip(self.figures, manners(story, turn, len(plates)), strict=True):
            figure.act(manner, self._seen if onward else None)
        self._plates, self._seen = plates, len(story)

    def settle(self) -> None:
        for figure in self.figures:
            figure.settle()

    def breathe(self, dt: float) -> None:
        """Run the clock of the breaths and the blinks."""
        self._clock += dt

    def update(
        self, dt: float, geometry: Geometry, holding: set[int], moods: Mapping[int, str]
    ) -> list[Rect]:
        """Move on by `dt`, and return the areas to draw again."""
        app, dirty = self._app, []
        if app.settings.reduce_motion:
            self.settle()
        for figure, plate in zip(self.figures, self._plates, strict=False):
            before, seat = figure.look, figure.seat
            name, frozen = avatar_of(app, plate.player), plate.kind == "frozen"
            sitter = _Sitter(name, seat in holding, frozen, moods.get(seat, ""))
            clock = self._clock if self._clock and not frozen else None
            figure.step(dt * app.settings.speed, clock, geometry, sitter)
            dirty += _changed(before, figure.look)
        return dirty

    def draw_bodies(self, surface: Surface) -> None:
        """These go behind the table."""
        for look in self._looks(surface):
            who, head = look.puppet, look.place(puppet.HEAD, look.head)
            if who.has("behind"):
                surface.blit(puppet.head(who, "behind", look.tilt), head)
            surface.blit(puppet.body(who), look.place(puppet.BODY, look.body))
            surface.blit(puppet.head(who, f"head-{look.mood}", look.tilt), head)
            eyes = puppet.eyes(who, "shut" if look.shut else look.mood, look.tilt)
            surface.blit(eyes, look.place(puppet.EYES, look.eyes))

    def draw_arms(self, surface: Surface) -> None:
        """These go on the table, behind the cards."""
        for look in self._looks(surface):
            for arm, side in look.arms:
                place = look.place(arm.box(side), look.body)
                surface.blit(puppet.arm(look.puppet, arm, side), place)

    def draw_hands(self, surface: Surface) -> None:
        """The hands that hold cards go in front of them."""
        for look in self._looks(surface):
            for arm, side in look.arms:
                if arm.hand == "grip":
                    place = look.place(arm.hand_box(side), look.body)
                    surface.blit(puppet.hand(look.puppet, arm, side), place)

    def _looks(self, surface: Surface) -> list[_Look]:
        looks = (figure.look for figure in self.figures)
        return [look for look in looks if look and look.area().colliderect(surface.get_clip())]


def _changed(before: _Look | None, after: _Look | None) -> list[Rect]:
    """A blink redraws only the eyes, and a breath only the head."""
    if before == after:
        return []
    if before and after:
        if before._replace(eyes=after.eyes, shut=after.shut) == after:
            return [look.place(puppet.EYES, look.eyes) for look in (before, after)]
        if before._replace(head=after.head, eyes=after.eyes, shut=after.shut) == after:
            return [look.place(puppet.HEAD, look.head) for look in (before, after)]
    return [look.area() for look in (before, after) if look]


def _is_blinking(clock: float, seat: int) -> bool:
    """Two beats that never fall into step, so that the blinks come unevenly."""
    return any(
        (clock + 1.7 * seat + 1) % (beat + 0.4 * seat) < _BLINK_SECONDS for beat in (5.3, 8.9)
    )


def _pixels(point: Vector2) -> tuple[int, int]:
    return round(point.x), round(point.y)
