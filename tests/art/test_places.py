import numpy as np
import pytest
from PIL import Image, ImageFilter

from game.ui import art
from game.ui.board.movers import FOLDER, movers_of
from tests.inspection import contrast
from tools.art.scenery.files import SETTINGS, seal


@pytest.mark.parametrize("name", art.PLACES)
def test_a_painting_is_what_the_tool_paints_and_is_calm_where_the_cards_lie(name):
    setting = SETTINGS[name]()
    with Image.open(FOLDER.parent / f"{name}.jpg") as kept:
        assert kept.info["comment"] == seal(setting), "run python -m tools.art.scenery"
        kept.draft("RGB", (648, 270))
        middle = kept.crop((190, 108, 458, 270))
    assert len(movers_of(name)) == len(setting.movers)
    brightest = np.percentile(middle, 99.5, axis=(0, 1))
    assert contrast(brightest, (250, 243, 227)) >= 4.5
    pattern = np.asarray(middle, float) - np.asarray(middle.filter(ImageFilter.GaussianBlur(8)))
    assert pattern.std() < 8


def test_the_places_together_are_small():
    files = [*FOLDER.parent.rglob("*.*"), *(FOLDER.parents[1] / "sounds" / "places").iterdir()]
    assert sum(file.stat().st_size for file in files) < 3.2 * 2**20
