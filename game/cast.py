"""The faces and colours that players can have, by the names that records and profiles store."""

BOT_NAMES = {
    "grandmother": "Bà Tư",
    "uncle": "Chú Ba",
    "student": "Linh",
    "scholar": "Ông Sáu",
    "vendor": "Cô Hoa",
    "rider": "Anh Tuấn",
    "boy": "Bé Tí",
    "singer": "Chị Mai",
}
"""Each portrait of a person, and the name that a bot takes with it."""
AVATARS = ("tiger", "cat", "buffalo", "dragon", "pig", "rooster", "monkey", "dog")
COLOUR_NAMES = ("gold", "coral", "jade", "sky", "violet", "pink", "lime", "pearl")
