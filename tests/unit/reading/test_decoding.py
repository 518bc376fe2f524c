import pytest

from hanoi import HanoiError
from hanoi.reading.decoding import decode, decode_chunks

TEXT = "Hanoi\n第1个圆盘从 A 移动到 C\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
def test_each_encoding_whole_or_cut_anywhere(encoding):
    data = TEXT.encode(encoding)
    assert decode(data) == TEXT
    for cut in range(4, len(data)):
        assert "".join(decode_chunks([data[:cut], data[cut:]])) == TEXT


@pytest.mark.parametrize("chunks", [[b"A\xff\xff"], ["到".encode(), b"\xff"], [b"AC\xe5"]])
def test_bytes_that_are_no_text_are_refused_or_replaced(chunks):
    with pytest.raises(HanoiError, match="not text"):
        list(decode_chunks(chunks))
    assert "\ufffd" in "".join(decode_chunks(chunks, errors="replace"))
