from game.guard import GUARD_SECONDS, Guard


def test_only_a_newly_shown_irreversible_action_is_held_back():
    now = [0.0]
    guard = Guard(lambda: now[0])
    guard.show(["pass"])
    now[0] = GUARD_SECONDS
    guard.show(["pass", "agree"])
    assert [guard.allows(name) for name in ("pass", "agree", "sort")] == [True, False, True]
    now[0] = 2 * GUARD_SECONDS
    assert guard.allows("agree")
    guard.show([])
    guard.show(["agree"])
    assert not guard.allows("agree")
    guard.drop()
    assert guard.allows("agree")
