"""What each stance and gesture looks like. Distances are in the units of a figure's drawing."""

from typing import NamedTuple

from game.ui.board.acting import Gesture, Stance
from game.ui.puppet import Arm

GRIP = Arm(51, 184, 186, "grip")
REST = Arm(54, 180, 172, "rest")
_CHIN = Arm(70, 236, 240, "fist", 0.52)
_BROW = Arm(24, 255, 252, "rest", 0.55)
_PICK = Arm(82, 205, 215, "rest", 0.8)
_TOSS = Arm(36, 342, 346, "open")  # out to the side, since the plate is in front
_FIST_UP = Arm(-4, 278, 268, "fist", 0.8)
_HAND_UP = Arm(52, 268, 280, "open", 0.85)


class Pose(NamedTuple):
    mood: str = "neutral"
    free: Arm = REST
    """The arm on the side of the pile. The other holds the cards, while there are any."""
    other: Arm = REST
    """That other arm, when it has no cards to hold."""
    sink: float = 0
    """How far the whole body is lowered."""
    lean: float = 0
    """How far it moves towards whoever it watches."""
    nod: float = 0
    """How far the head is lowered on the shoulders."""
    turn: float = 0
    """How far the head moves towards the cards."""
    tilt: int = 0
    eyes: str = "watch"
    """Or "cards", or "shut"."""
    lift: float = 0
    """How far the cards are raised."""


STANCES: dict[Stance, Pose] = {
    "wait": Pose(lean=2),
    "lean": Pose(sink=3, lean=7, nod=3),
    "choose": Pose(free=_PICK, nod=2, turn=2, eyes="cards", lift=2.5),
    "hesitate": Pose(free=_CHIN, sink=1, nod=2, turn=-2, tilt=-6, eyes="cards", lift=2.5),
    "sit-out": Pose(sink=-2, lean=-2, lift=-3),
    "content": Pose("happy", sink=-1, lean=3),
    "triumph": Pose("happy", _FIST_UP, sink=-3, tilt=-6),
    "sigh": Pose(sink=2, nod=2, eyes="cards"),
    "slump": Pose("sad", _BROW, sink=5, nod=2, turn=-3, tilt=-6, eyes="cards", lift=-2),
}

_HOORAY = Arm(-42, 292, 292, "fist")
_CHEER = Pose("happy", _HOORAY, _HOORAY, sink=-6)
_PASS = Pose(free=_HAND_UP, sink=-2, eyes="shut")
GESTURES: dict[Gesture, tuple[tuple[float, Pose], ...]] = {
    "lay": (
        (0.08, Pose(free=_PICK, eyes="cards", lift=2)),
        (0.42, Pose(free=_TOSS, sink=3, turn=-3, nod=2)),
    ),
    "slap": (
        (0.17, Pose("surprised", Arm(-40, 285, 280, "open"), sink=-7, nod=-2)),
        (0.75, Pose("happy", Arm(28, 8, 14, "open", 1.1), sink=7, turn=-5, nod=5, tilt=-6)),
        (0.7, Pose("happy", _FIST_UP, sink=-3, tilt=-6)),
    ),
    "pass": (
        (0.17, _PASS._replace(turn=3)),
        (0.15, _PASS._replace(turn=-3, free=_HAND_UP._replace(fore=288, wrist=305))),
        (0.2, _PASS._replace(turn=2)),
    ),
    "start": ((0.9, Pose("surprised", _HAND_UP, _HAND_UP, sink=-6, lean=-6, nod=-2, lift=3)),),
    "cheer": (
        (0.25, Pose("happy", _TOSS, sink=4, nod=2)),
        *((0.22, _CHEER), (0.16, _CHEER._replace(sink=0))) * 2,
        (0.5, _CHEER),
    ),
    "nod": ((0.16, Pose("happy", nod=4)), (0.4, Pose("happy", nod=-1))),
}
"""The poses that a gesture passes through, each for so many seconds."""


def mood_while(stance: Stance, speaking: str) -> str:
    """What is said sets the face, except that nobody who has lost smiles through it."""
    beaten = stance in ("sigh", "slump") and speaking in ("happy", "neutral")
    return speaking if speaking and not beaten else STANCES[stance].mood
