import pytest

from tests.support.teacher import Teacher


@pytest.fixture
def room(tmp_path, compiler):
    return Teacher(tmp_path)
