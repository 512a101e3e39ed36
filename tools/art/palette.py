"""The colours of lacquer painting, and the arithmetic that shades them."""

INK = "#2A1412"
NIGHT = "#1C0D0C"
HAIR = "#211A22"
DEEP_RED = "#7A1519"
RED = "#B92724"
VERMILION = "#DE4A2B"
PINK = "#F08FA0"
BRONZE = "#A9742A"
GOLD = "#E3B450"
PALE_GOLD = "#F6DC9A"
EGGSHELL = "#FAF3E3"
WHITE = "#FFFFFF"
JADE = "#1F6B54"
LEAF = "#4C9F63"
INDIGO = "#25356B"
BLUE = "#2F6DB5"
PLUM = "#63307A"
WOOD = "#7B4524"
SKIN = "#F8D5AE"
TAN = "#EDB988"


def mix(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()


def darker(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#2A0A14", share)


def lighter(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#FFF8E6", share)
