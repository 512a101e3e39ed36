"""Each place as the game reads it: a painting, a thumbnail, and its movers with their pictures."""

import json
from collections.abc import Callable
from hashlib import sha256

import numpy as np
from PIL import Image, ImageChops

from game.ui.board.movers import DRAWN_HEIGHT, FOLDER
from tools.art.scenery import cafe, hall, kitchen, lake, market, overseas, quarter, teahouse, tet
from tools.art.scenery.coats import HEIGHT, WIDTH, painted, rendered
from tools.art.scenery.motion import Mover, Setting
from tools.art.svg import at, document

SETTINGS: dict[str, Callable[[], Setting]] = {
    module.__name__.rpartition(".")[2]: module.setting
    for module in (kitchen, market, cafe, teahouse, hall, quarter, lake, overseas, tet)
}
_QUALITY, _THUMBNAIL = 80, (352, 198)
_UNIT = DRAWN_HEIGHT / HEIGHT
_REACH = 200  # no mover is drawn further than this from its origin


def seal(setting: Setting) -> bytes:
    """Kept in the painting as a comment, to tell which drawings it was made from."""
    drawings = [part for coat in setting.coats for part in coat if not callable(part)]
    drawings += [mover.svg for mover in setting.movers]
    return sha256(repr(drawings).encode()).hexdigest()[:16].encode()


def write_place(name: str) -> None:
    setting = SETTINGS[name]()
    FOLDER.mkdir(parents=True, exist_ok=True)
    painting = painted(setting.coats, DRAWN_HEIGHT)
    painting.save(
        FOLDER.parent / f"{name}.jpg", quality=_QUALITY, optimize=True, comment=seal(setting)
    )
    middle, half, high = WIDTH / 2 * _UNIT, 272 * _UNIT, 306 * _UNIT
    part = (middle - half, 0, middle + half, high)
    thumbnail = painting.resize(_THUMBNAIL, Image.Resampling.LANCZOS, part)
    thumbnail.save(FOLDER.parent / f"{name}-small.jpg", quality=78, optimize=True)
    _write_movers(name, setting)


def _write_movers(name: str, setting: Setting) -> None:
    for stale in FOLDER.glob(f"{name}-*.png"):
        stale.unlink()
    pictures: dict[tuple[str, str], tuple[str, list[float]]] = {}
    rows = []
    for mover in setting.movers:
        if (look := (mover.svg, mover.tint)) not in pictures:
            file = f"{name}-{len(pictures) + 1}.png"
            pictures[look] = file, _write_picture(file, mover)
        picture, centre = pictures[look]
        rows.append(
            {
                "picture": picture,
                "centre": centre,
                "seconds": mover.seconds,
                "rest": mover.rest,
                "start": round(mover.start, 2),
                "within": mover.within,
                "on_table": mover.on_table,
                "poses": [[round(value, 2) + 0 for value in pose] for pose in mover.poses],
            }
        )
    text = "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n"
    (FOLDER / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


def _write_picture(file: str, mover: Mover) -> list[float]:
    """Returns where the picture's centre lies, from the mover's origin."""
    side = round(2 * _REACH * _UNIT)
    whole = rendered(document(2 * _REACH, 2 * _REACH, at(_REACH, _REACH, mover.svg)), (side, side))
    left, top, right, bottom = np.add(
        whole.getchannel("A").getbbox() or (), (-2, -2, 2, 2)
    ).tolist()
    picture = whole.crop((left, top, right, bottom))
    ImageChops.multiply(picture, Image.new("RGBA", picture.size, mover.tint)).save(
        FOLDER / file, optimize=True
    )
    return [round((a + b) / 2 / _UNIT - _REACH, 2) for a, b in ((left, right), (top, bottom))]
