import argparse
import os
import sys
from pathlib import Path

from tools.site.build import build
from tools.site.workshop import ROOT, BuildError

parser = argparse.ArgumentParser(prog="python -m tools.site", description="Build the static site.")
parser.add_argument("--into", type=Path, default=ROOT / "dist")
parser.add_argument("--quick", action="store_true", help="leave out the snapshot that speeds up later starts")
parser.add_argument(
    "--scribe",
    choices=("try", "need", "omit"),
    default=os.environ.get("REGNAL_SCRIBE") or "try",
    help="whether to build on without the speech model, or to leave it out",
)
arguments = parser.parse_args()
try:
    build(arguments.into, snapshot=not arguments.quick, scribe=arguments.scribe)
except BuildError as error:
    sys.exit(f"The site was not built: {error}")
