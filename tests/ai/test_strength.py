"""The tool that plays the matches of the manual."""

from tools.strength import Match, matches, play


def test_a_bot_beside_itself_gains_nothing():
    assert "0.0 ± 0.0% won, +0.000 ± 0.000" in play(
        Match("normal", "easy", "classic", 2, beside="normal"), "", 1, 1
    )


def test_no_two_matches_share_a_name():
    names = [match.name for match in matches()]
    assert len(set(names)) == len(names)
