"""Whether the search kernel is running as compiled code."""

from game.ai.kernel import bits


def is_compiled() -> bool:
    return not bits.__file__.endswith((".py", ".pyc"))
