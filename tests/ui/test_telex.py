import re
from functools import reduce
from unicodedata import normalize

import pytest

from game.assets_path import ASSETS
from game.ui.telex import type_telex

KEYS = {"\u0301": "s", "\u0300": "f", "\u0309": "r", "\u0303": "x", "\u0323": "j"}


def typed(keys):
    return reduce(type_telex, keys, "")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("Nguyeenx Thij Anhs Tuyeets", "Nguyễn Thị Ánh Tuyết"),
        ("Nguyexen Nguyenxe Tuanas Dungxd", "Nguyễn Nguyễn Tuấn Đũng"),
        ("Baf Ngoaij Huowngf Huwowngf Huongwf Hwowngf", "Bà Ngoại Hường Hường Hường Hường"),
        ("DDWCS DDuwcs OONG SAUS", "ĐỨC Đức ÔNG SÁU"),
        ("Hofa Hofang Thury Quyfnh Giafu gif Quoocs", "Hòa Hoàng Thủy Quỳnh Giàu gì Quốc"),
        ("thuowr quow muaw hoawcj Luuw Khoeof", "thuở quơ mưa hoặc Lưu Khoèo"),
        ("Lasnf Lafnz Aaaron Marry xooong Ddd aww", "Làn Lan Aaron Mary xoong Dd aw"),
        (
            "David William James Anna Zoës José’s P2 陳s",
            "David William James Anna Zoës José’s P2 陳s",
        ),
    ],
)
def test_names_come_out_as_people_type_them(keys, words):
    assert typed(keys) == words


def keys_for(word):
    """With the tone last, as most people type it."""
    apart = normalize("NFD", word).replace("đ", "dd").replace("Đ", "Dd")
    keys = re.sub("(.)\u0302", r"\1\1", re.sub(f"[{''.join(KEYS)}]", "", apart))
    return re.sub("[\u0306\u031b]", "w", keys) + "".join(KEYS.get(mark, "") for mark in apart)


def test_the_words_of_the_vietnamese_catalogues_can_be_typed():
    prose = " ".join(path.read_text("utf-8") for path in ASSETS.glob("locale/vi/*.po"))
    words = {w for w in re.findall(r"[^\W\d_]+", prose.replace("\\n", " ")) if not w.isascii()}
    assert len(words) > 400
    # Both hoà and hòa are right, and a few words may be borrowed from other languages.
    settled = (word for word in words if not re.search("(oa|oe|uy)[sfrxj]$", keys_for(word)))
    wrong = [word for word in settled if typed(keys_for(word)) != word]
    assert len(wrong) < 5, wrong
