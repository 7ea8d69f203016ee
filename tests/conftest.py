import gc
from collections import defaultdict

import pytest

from tests.language import made_up as made_up_language


@pytest.hookimpl(tryfirst=True)  # Before -m selects by the marks.
def pytest_collection_modifyitems(items):
    """Marks the cases of each `sampled` test as exhaustive, except for its sample."""
    sweeps = defaultdict(list)
    for item in items:
        if mark := item.get_closest_marker("sampled"):
            group = item.callspec.params[mark.kwargs["per"]] if mark.kwargs else None
            sweeps[item.path, item.originalname, group, *mark.args].append(item)
    for (*_, count), cases in sweeps.items():
        sample = {place * (len(cases) - 1) // max(count - 1, 1) for place in range(count)}
        for place, case in enumerate(cases):
            if place not in sample:
                case.add_marker("exhaustive")


def pytest_collection_finish():
    """Collects garbage less often. Games keep every state, and looking through them frees nothing."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    return made_up_language.write(tmp_path_factory.mktemp("languages"))
