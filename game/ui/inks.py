"""The inks of the suits, in the order spades, clubs, diamonds, hearts.

The card files are drawn in TWO_COLOUR and use those values for indices and pips alone, so
swapping one for its FOUR_COLOUR partner reprints a card. The four are chosen to stay apart
without red or green vision: the green leans to blue and the red to orange.
"""

TWO_COLOUR = ("#17131D", "#17131D", "#C81E1E", "#C81E1E")
FOUR_COLOUR = ("#17131D", "#007A66", "#1552D8", "#CE2A0E")
# The ground behind a court figure or the pig of a 2, which is swapped in the same way.
TWO_COLOUR_GROUND = ("#27284F", "#17594A", "#C4451C", "#8E181E")
FOUR_COLOUR_GROUND = ("#27284F", "#17594A", "#2268D2", "#8E181E")


def in_four_colours(svg: str, suit: int) -> str:
    """A card's drawing, reprinted in its suit's own ink."""
    svg = svg.replace(TWO_COLOUR[suit], FOUR_COLOUR[suit])
    return svg.replace(TWO_COLOUR_GROUND[suit], FOUR_COLOUR_GROUND[suit])
