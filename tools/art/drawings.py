"""Every SVG that the game ships, by its path under assets/."""

from game.ui.art import MOODS
from tools.art import brand, deck
from tools.art.backs import BACKS
from tools.art.emblems import emblems
from tools.art.figures import figure
from tools.art.indices import JOKERS, RANKS, SUIT_SHAPES, SUITS
from tools.art.occasions.things import things
from tools.art.ornaments import ornaments
from tools.art.palette import GOLD
from tools.art.portraits import SITTERS, portrait
from tools.art.svg import at, document, path


def drawings() -> dict[str, str]:
    files = {"brand/title": brand.title(), "brand/icon": brand.icon()}
    for suit in SUITS:
        files[f"cards/suits/{suit}"] = document(100, 100, at(50, 50, path(SUIT_SHAPES[suit], GOLD)))
        for rank in RANKS:
            files[f"cards/{rank}{suit}"] = deck.face(rank, suit)
            files[f"cards/small/{rank}{suit}"] = deck.small_face(rank, suit)
            files[f"cards/bold/{rank}{suit}"] = deck.bold_face(rank, suit)
    for joker in JOKERS:
        names = (f"cards/{folder}{joker}" for folder in ("", "small/", "bold/"))
        files |= zip(names, deck.joker_faces(joker), strict=True)
    files |= {f"cards/backs/{name}": draw() for name, draw in BACKS.items()}
    files |= {f"occasions/{name}": text for name, text in things().items()}
    files |= {f"brand/ornaments/{name}": text for name, text in ornaments().items()}
    files |= {f"brand/emblems/{name}": text for name, text in emblems().items()}
    files |= {
        f"portraits/{name}-{mood}": portrait(name, mood) for name in SITTERS for mood in MOODS
    }
    files |= {f"figures/{name}": figure(name) for name in SITTERS}
    return {f"{name}.svg": text for name, text in files.items()}
