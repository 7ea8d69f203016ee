import pytest

from tests.language import made_up as made_up_language


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    return made_up_language.write(tmp_path_factory.mktemp("languages"))
