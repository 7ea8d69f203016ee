"""What a start imports must be in the snapshot, since an import in the page takes far longer."""

import subprocess
import sys

SCRIPT = """
import sys
from game.browser import warm
warm.STEPS = 3
warm.warm()
rehearsed = set(sys.modules)
from game.app.dispatcher import Dispatcher
from tests.tablet import MemoryDevice
for game in ("empire", "dynasty"):
    assert Dispatcher(MemoryDevice()).handle("new", {"game": [game], "quick": ["yes"]}).page
print(*(name for name in sys.modules.keys() - rehearsed if name.startswith("game.")))
"""


def test_a_start_and_play_now_import_nothing_that_the_rehearsal_has_not():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split() == []
