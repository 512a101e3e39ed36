"""One opponent on the way to the pose of their manner. It can arrive at once."""

import math
from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui import puppet
from game.ui.board.acting import Manner
from game.ui.board.geometry import Geometry, far_edge
from game.ui.board.poses import GESTURES, GRIP, STANCES, Pose, mood_while
from game.ui.puppet import Arm, Puppet
from game.ui.tween import approach

Plane = Literal["body", "arms", "grip"]
"""Behind the table, on it, or in front of the cards."""

_OUT_OF_SIGHT, _ARMS_OFF_THE_TABLE = 175.0, 30.0
"""How far a figure sinks behind the table when its seat comes round to the near side."""
_BLINK_SECONDS, _BREATH_SECONDS, _BREATH = 0.13, 4.2, 1.3
_POSE_RATE, _GESTURE_RATE, _SEAT_RATE, _EYE_RATE = 12, 24, 12, 26
_REACTION_SECONDS = 0.02
"""Each seat reacts this much later than the last, so their new pictures come in separate frames."""
_TILTS = {"happy": -6, "sad": -6, "surprised": 0}
"""A mood has one tilt, because each would need its own picture."""


class Sitter(NamedTuple):
    name: str
    holding: bool
    """Whether they have a fan of cards in their hand."""
    frozen: bool
    mood: str
    """That of what they are saying, if anything."""


class Layer(NamedTuple):
    """A picture and its place. Only the layers that change are drawn again."""

    plane: Plane
    rect: tuple[int, int, int, int]
    make: Callable[..., Surface]
    arguments: tuple[Hashable, ...]


class _Head(NamedTuple):
    at: Vector2
    gaze: Vector2
    mood: str
    tilt: int
    shut: bool


class _Posed(NamedTuple):
    who: Puppet
    head: _Head
    glow: list[Layer]
    body: Layer
    arms: list[Layer]


class Figure:
    def __init__(self, seat: int) -> None:
        self.seat, self.manner = seat, Manner()
        self.layers: tuple[Layer, ...] = ()
        """From the back to the front, and empty while the seat is on the near side."""
        self.fan = Vector2()
        """How far its cards are from where the geometry has them, in pixels."""
        self._moving = False
        self._gesture: list[tuple[float, Pose]] = []
        self._next: tuple[float, Manner, bool] | None = None
        """The seconds until it takes up another manner, and whether it then makes the gesture."""
        self._values: dict[str, float] = {}
        self._posed: _Posed | None = None
        self._posed_for: object = None
        self._breath: tuple[int, bool] | None = None
        self._dt = self._rate = 0.0

    @property
    def moving(self) -> bool:
        return self._moving or self._next is not None

    def act(self, manner: Manner, seen: int | None) -> None:
        """`seen` events have been acted already. With None, nothing is to be acted out."""
        if seen is None:
            self.manner, self._gesture, self._next = manner, [], None
        elif manner != (self._next[1] if self._next else self.manner):
            waiting = self._next and self._next[2] and self._next[1].cue == manner.cue
            delay = _REACTION_SECONDS * (self.seat + 1)
            self._next = delay, manner, bool(waiting) or manner.cue > seen

    def settle(self) -> None:
        self.act(self._next[1] if self._next else self.manner, None)
        self._values, self._posed_for = {}, None

    def step(self, dt: float, geometry: Geometry, sitter: Sitter) -> None:
        if self._next:
            delay, manner, acted = self._next
            self._next = (delay - dt, manner, acted) if delay > dt else None
            if not self._next:
                self.manner = manner
                if acted and manner.gesture:
                    self._gesture = list(GESTURES[manner.gesture])
        pose = self._pose(dt)
        situation = pose, self.manner, geometry, sitter
        if self._moving or situation != self._posed_for:
            self._dt, self._rate = dt, _GESTURE_RATE if self._gesture else _POSE_RATE
            self._moving, self._posed_for, self._breath = bool(self._gesture), situation, None
            self._move(pose, geometry, sitter)

    def breathe(self, clock: float | None) -> None:
        """Make the layers, with the breath and the blink of that time, or with neither."""
        if self._posed is None:
            self.layers = ()
            return
        who, (at, gaze, mood, tilt, shut), glow, body, arms = self._posed
        rise = 0
        if clock:
            phase = clock / _BREATH_SECONDS + 0.37 * self.seat
            rise = round(_BREATH * who.scale * math.sin(math.pi * phase) ** 2)
            shut |= _is_blinking(clock, self.seat)
        if (rise, shut) != self._breath:
            self._breath, at = (rise, shut), at - (0, rise)
            eyes = "shut" if shut and mood == "neutral" else mood
            behind = _layer("body", puppet.HEAD, at, puppet.head, who, "behind", tilt)
            self.layers = (
                *glow,
                *[behind] * who.has("behind"),
                body,
                _layer("body", puppet.HEAD, at, puppet.head, who, f"head-{mood}", tilt),
                _layer("body", puppet.EYES, at + gaze, puppet.eyes, who, eyes, tilt),
                *arms,
            )

    def _pose(self, dt: float) -> Pose:
        while self._gesture:
            seconds, pose = self._gesture[0]
            if seconds > dt:
                self._gesture[0] = seconds - dt, pose
                return pose
            dt -= self._gesture.pop(0)[0]
        return STANCES[self.manner.stance]

    def _move(self, pose: Pose, geometry: Geometry, sitter: Sitter) -> None:
        near, scale, chase = self.seat == geometry.bottom, geometry.figure_scale, self._chase
        hidden = chase("hidden", _OUT_OF_SIGHT * near, _SEAT_RATE, 2)
        if hidden == _OUT_OF_SIGHT:
            self._posed, self.fan, self._values = None, Vector2(), {"hidden": hidden}
            return
        home = geometry.eyes(self.seat)
        x = self._values.get("x", home.x) if near else chase("x", home.x, _SEAT_RATE, 1)
        y = home.y + far_edge(geometry.window, x) - far_edge(geometry.window, home.x)
        side, watched = geometry.card_side(self.seat), self.manner.watching
        towards = 0 if watched is None else geometry.towards(self.seat, watched)
        shift = round(Vector2(chase("lean", pose.lean * towards), chase("sink", pose.sink)) * scale)
        seated = round(Vector2(x, y + hidden * scale))
        at = seated + shift
        who = Puppet(sitter.name, scale, sitter.frozen)
        lift = Vector2(0, round(chase("lift", pose.lift) * scale))
        self.fan = shift - lift
        glow, arms = [], []
        if self.manner.stance in ("choose", "hesitate"):
            glow.append(_layer("body", puppet.HALO, seated, puppet.halo, Puppet("", scale)))
        if hidden < _ARMS_OFF_THE_TABLE:
            arms.append(self._arm("free", pose.free, who, at, -side))
            if sitter.holding:
                arms.append(self._arm("other", GRIP, who, at, side))
                hand = GRIP.hand_box(side)
                arms.append(_layer("grip", hand, at - lift, puppet.hand, who, GRIP, side))
            else:
                arms.append(self._arm("other", pose.other, who, at, side))
        turn, gaze = 2.5 * towards, Vector2(2.8 * towards, 1.2 * (watched == geometry.bottom))
        if pose.eyes != "watch":
            turn, gaze = 0, Vector2(1.6 * side, 2.6) * (pose.eyes == "cards")
        nod = Vector2(chase("turn", turn + pose.turn * side), chase("nod", pose.nod))
        gaze = Vector2(chase("across", gaze.x, _EYE_RATE), chase("down", gaze.y, _EYE_RATE))
        mood = pose.mood if self._gesture else mood_while(self.manner.stance, sitter.mood)
        tilt = _TILTS.get(mood, pose.tilt) * side
        head = _Head(at + round(nod * scale), round(gaze * scale), mood, tilt, pose.eyes == "shut")
        self._posed = _Posed(
            who, head, glow, _layer("body", puppet.BODY, at, puppet.body, who), arms
        )

    def _arm(self, name: str, target: Arm, who: Puppet, at: Vector2, side: int) -> Layer:
        angles = []
        for bone, angle in zip(("upper", "fore", "wrist"), target[:3], strict=True):
            now = self._values.get(name + bone, angle)
            self._values[name + bone] = angle + (now - angle + 180) % 360 - 180  # the short way
            angles.append(self._chase(name + bone, angle, snap=2.5))
        upper, fore, wrist = angles
        arm = Arm(upper, fore, wrist, target.hand, self._chase(name, target.reach, snap=0.03))
        make = puppet.arm if arm == target else puppet.moving_arm
        return _layer("arms", arm.box(side), at, make, who, arm, side)

    def _chase(self, name: str, target: float, rate: float = 0, snap: float = 0.3) -> float:
        value = approach(self._values.get(name, target), target, rate or self._rate, self._dt, snap)
        self._values[name] = value
        self._moving |= value != target
        return value


def _layer(
    plane: Plane,
    box: FRect,
    at: Vector2,
    make: Callable[..., Surface],
    who: Puppet,
    *rest: Hashable,
) -> Layer:
    place = who.place(box).move(at)
    return Layer(plane, (*place.topleft, *place.size), make, (who, *rest))


def _is_blinking(clock: float, seat: int) -> bool:
    """Two beats that never fall into step, so that the blinks come unevenly."""
    beats = (beat + 0.4 * seat for beat in (5.3, 8.9))
    return any((clock + 1.7 * seat + 1) % beat < _BLINK_SECONDS for beat in beats)
