"""Builds the site into the wheel, so that `regnal serve` needs neither the checkout nor Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc]
    def dependencies(self) -> list[str]:
        tools = self.metadata.core.optional_dependencies["dev"]
        builders = [pin for pin in tools if pin.startswith(("markdown-it-py", "babel"))]
        return [*self.metadata.core.dependencies, *builders, "pip"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        npm = shutil.which("npm")
        if npm is None:
            sys.exit("Building Regnal's wheel needs Node 20 or later, with npm.")
        if not (root / "node_modules" / ".installed").exists():
            subprocess.run([npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts"], cwd=root, check=True)
        site = root / "build" / "wheel-site"
        for module in (
            ["tools.stamps"],
            ["tools.site.fonts"],
            ["tools.messages", "compile"],
            ["tools.site", "--scribe=omit", "--into", str(site)],
        ):
            subprocess.run([sys.executable, "-m", *module], cwd=root, check=True)
        build_data["force_include"][str(site)] = "game/cli/site"
