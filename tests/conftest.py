import pytest

from hanoi.site.build import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site exactly as it is published."""
    folder, said = tmp_path_factory.mktemp("site"), []
    build_site(folder, said.append)
    assert {message.key for message in said} <= {"cli.installing", "cli.building"}, said
    return folder
