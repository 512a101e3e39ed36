"""Codes forgive how they are typed and catch what is mistyped."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.codes import ALPHABET, CodeError, CodeFault, plain_code, read_code, write_code


def fault_of(text, length):
    with pytest.raises(CodeError) as caught:
        read_code(text, length)
    return caught.value.fault


@given(st.integers(0, 32**20 - 1))
def test_a_number_survives_being_written_and_read(number):
    assert read_code(write_code(number, 20), 20) == number


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", " \N{EN DASH} "),
        lambda code: f"\ufeff {code}\u200b\r\n",
        lambda code: code.replace("0", "o").replace("1", "l"),
        lambda code: code.replace("1", "\N{FULLWIDTH DIGIT ONE}"),
    ],
)
def test_case_spaces_dashes_and_look_alikes_do_not_matter(retype):
    number = 0b00001_00000_11011_01010_00001_11111
    assert read_code(retype(write_code(number, 6)), 6) == number


def test_any_one_or_two_wrong_characters_are_caught():
    code = plain_code(write_code(0xBEEF5, 4))
    for (i, j), (a, b) in product(combinations(range(6), 2), product(ALPHABET, repeat=2)):
        typed = code[:i] + a + code[i + 1 : j] + b + code[j + 1 :]
        if typed != code:
            assert fault_of(typed, 4) is CodeFault.CHECK


def test_any_swap_in_the_longest_code_is_caught():
    code = plain_code(write_code(3**91, 29))
    for i, j in combinations(range(31), 2):
        if code[i] != code[j]:
            typed = code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :]
            assert fault_of(typed, 29) is CodeFault.CHECK


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", CodeFault.LENGTH),
        ("ABC", CodeFault.LENGTH),
        ("-" * 10_000, CodeFault.LENGTH),
        ("AB?DEF", CodeFault.CHARACTER),
        ("000000", CodeFault.CHECK),
    ],
)
def test_each_fault_has_its_own_name(text, fault):
    assert fault_of(text, 4) is fault
