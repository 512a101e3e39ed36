"""What is wrong with a code that a player typed or pasted."""

from game.engine.codes import CodeError, CodeFault
from game.i18n.language import N_, _

_CODE_FAULTS = {
    CodeFault.CHARACTER: N_("A code has only letters and digits, so “{character}” is a mistake."),
    CodeFault.LENGTH: N_("This code has too few or too many characters."),
    CodeFault.CHECK: N_("A character in this code is mistyped. Please check it."),
    CodeFault.VERSION: N_("This code comes from a newer version of the game."),
    CodeFault.CONTENT: N_("This is not the right kind of code."),
}


def explain_code_error(error: CodeError) -> str:
    return _(_CODE_FAULTS[error.fault]).format(character=error.detail)
