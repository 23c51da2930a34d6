import codecs
import errno
import io
from pathlib import Path

import pytest

from cayenne import CayenneError
from cayenne.formats import text

JAPANESE = "cayenne,名前\nH,さくら\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert text.decode(JAPANESE.replace("\n", line_end).encode(encoding)) == JAPANESE


def test_western_windows_text_and_a_dos_end_mark():
    assert text.decode("Renée €\n\x1a".encode("cp1252"), legacy=("cp1252",)) == "Renée €\n"


@pytest.mark.parametrize(
    "data", [b"PK\x03\x04\0\0\0\0\xff\xfe", codecs.BOM_UTF16_LE + b"a\0b", b"cayenne,\0H"]
)
def test_binary_and_cut_off_files_are_refused(data):
    with pytest.raises(CayenneError, match="not a text file"):
        text.decode(data)


def test_reading_names_what_is_wrong(tmp_path):
    (tmp_path / "five").write_bytes(b"12345")
    assert text.read_bytes(tmp_path / "five", limit=5) == b"12345"
    for name, message in {"five": "larger than", "none": "no file", "": "folder"}.items():
        with pytest.raises(CayenneError, match=message):
            text.read_bytes(tmp_path / name, limit=4)


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"piped")))
    assert text.read_bytes(Path("-"), limit=10) == b"piped"


def test_writing_never_overwrites(tmp_path):
    text.write_new(tmp_path / "kept", b"first")
    with pytest.raises(CayenneError, match="exists already"):
        text.write_new(tmp_path / "kept", b"second")
    assert (tmp_path / "kept").read_bytes() == b"first"
    with pytest.raises(CayenneError, match="Cannot write"):
        text.write_new(tmp_path / "no folder" / "file", b"")


def test_a_full_disk_leaves_no_part_of_a_file(tmp_path, monkeypatch):
    class FillsUp(io.FileIO):
        def write(self, data):
            super().write(data[:2])
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "open", lambda path, mode: FillsUp(path, mode))
    with pytest.raises(CayenneError, match="No space left"):
        text.write_new(tmp_path / "file", b"too much")
    assert list(tmp_path.iterdir()) == []
