"""Files as people save them read the same; anything else gets a clear refusal."""

import json
import os
import pickle
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.storage.json_file import MAX_BYTES, MAX_DEPTH, Fault, FileError, parse_json, read_json

VALUE = {"name": 'Ánh "[[" \\', "cards": ["3♠", "10H"]}
TEXT = json.dumps(VALUE, ensure_ascii=False, indent=1)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_any_unicode_encoding_and_line_end_reads_the_same(tmp_path, encoding, mark, line_end):
    path = tmp_path / "file.json"
    path.write_bytes((mark + TEXT.replace("\n", line_end) + "\n").encode(encoding))
    assert read_json(path) == VALUE


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b" \n", "empty"),
        (b'{"a": [1, 2', "cut short"),
        (b'{"a": 1, "b": {"c": 1, "c": 1}}', 'duplicate key "c"'),
        (b'{\n"a": "\xc1nh"}', "line 2 is not UTF-8"),
        (b'{"a": 1,\n}', "line 2, column 1: remove the comma"),
        ("{“a”: 1}".encode(), "straight double quotes"),
        ('{"a":\xa01}'.encode(), "U+00A0"),
        (b"[1] [2]", "extra data"),
        (b'{"a": "b', "cut short"),
        (b"[1,\n ]", "line 2, column 2: remove the comma"),
        (b'{"a": 1 "b": 2}', "missing comma"),
        (b"[1] // one", "comments"),
        (b"[1]\x1a", "U+001A"),
        (b"[" + b"{}," * 600_000 + b"{}]", "limit of 500,000"),
        (b"[" + b"[]," * 2_600_000 + b"[]]", "limit of 2,500,000"),
        (b"[" + b"0," * 5_100_000 + b"0]", "limit of 5,000,000"),
        (b"[NaN]", "NaN"),
        (b"[" + b"9" * 5000 + b"]", "100 digits"),
        (b"[" * 100_000, "32 levels"),
        (b'{"a":' * 33 + b"1" + b"}" * 33, "32 levels"),
        (b"[" * 40, "32 levels"),
        (b"[[]," * 5000, "32 levels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(tmp_path, data, words):
    (tmp_path / "file.json").write_bytes(data)
    with pytest.raises(FileError) as refusal:
        read_json(tmp_path / "file.json")
    assert words in str(refusal.value)
    copy = pickle.loads(pickle.dumps(refusal.value))  # as the worker would hand it back
    assert (str(copy), vars(copy)) == (str(refusal.value), vars(refusal.value))


def fault_of(path, **limit):
    with pytest.raises(FileError) as refusal:
        read_json(path, **limit)
    return refusal.value.code


def test_what_is_not_a_readable_file_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert fault_of(tmp_path / "huge.json") is Fault.TOO_LARGE
    assert fault_of(tmp_path) is Fault.FOLDER
    assert fault_of(tmp_path / "missing") is Fault.MISSING
    assert fault_of("a\0b") is Fault.MISSING


@pytest.mark.skipif(os.name == "nt", reason="needs named pipes and devices")
def test_a_pipe_is_read_up_to_the_limit(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    threading.Thread(target=pipe.write_bytes, args=[TEXT.encode()]).start()
    assert read_json(pipe) == VALUE
    threading.Thread(target=pipe.write_bytes, args=[b" " * 2000]).start()
    assert fault_of(pipe, max_bytes=1024) is Fault.TOO_LARGE
    assert fault_of(os.devnull) is Fault.DEVICE


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.text('[]{}"\\a', max_size=4), min_size=MAX_DEPTH - 1, max_size=MAX_DEPTH + 2))
def test_only_true_nesting_counts_towards_the_limit(keys):
    value = "[[["
    for key in keys:
        value = {key: value} if len(key) % 2 else [key, value, key]
    if len(keys) <= MAX_DEPTH:
        assert parse_json(json.dumps(value)) == value
    else:
        with pytest.raises(FileError, match="nested"):
            parse_json(json.dumps(value))
