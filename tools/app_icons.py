"""Renders the Home Screen icons from icon.svg. Run `python -m tools.app_icons` after changing it."""

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.site.workshop import ROOT

ICONS = ROOT / "assets" / "icons"

with sync_playwright() as playwright:
    browser = chromium.launch(playwright)
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((ICONS / "icon.svg").as_uri())
        page.screenshot(path=ICONS / f"icon-{size}.png")
