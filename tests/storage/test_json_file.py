"""Files as people save them read the same; anything else gets a clear refusal."""

import json
import os
import threading

import pytest

from game.storage.json_file import MAX_BYTES, Fault, FileError, read_json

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
        (b'{"a": [1, 2', "line 1, column 12"),
        (b'{"a": 1, "b": {"c": 1, "c": 1}}', 'duplicate key "c"'),
        (b'{\n"a": "\xc1nh"}', "UTF-8"),
        (b'{"a": 1\n"b": 2}', "line 2, column 1"),
        (b"[NaN]", "NaN"),
        (b"[" + b"9" * 5000 + b"]", "too long"),
        (b"[" * 100_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(tmp_path, data, words):
    (tmp_path / "file.json").write_bytes(data)
    with pytest.raises(FileError) as refusal:
        read_json(tmp_path / "file.json")
    assert words in str(refusal.value)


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
