"""The terminal app and real Chromium on one event loop, so that a test can wait for either without sleeping."""

import asyncio
import re
from contextlib import AsyncExitStack

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from redbook.tui.phone import network
from redbook.tui.terminal.app import Redbook
from redbook.tui.terminal.screens import phones as at_the_terminal
from support import Player, saved

PHONE, TELEVISION = (360, 740), (1920, 1080)
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE = 60_000  # ms; only a failing test waits that long
expect.set_options(timeout=PATIENCE)

# Playwright's own waiting polls, which would be most of a test's time.
UNTIL = """([selector, patience]) => new Promise((done, fail) => {
    const look = () => document.querySelector(selector) && (watch.disconnect(), done());
    const watch = new MutationObserver(look);
    watch.observe(document.body, { attributes: true, childList: true, subtree: true });
    setTimeout(() => fail(new Error(`Still waiting for ${selector}`)), patience);
    look();
})"""
# The map's drawing is hidden from screen readers, and is slow to check.
FINDINGS = """async () => (await axe.run({ exclude: [".world"] }, { resultTypes: ["violations"] })).violations"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, summary, select, input, .option")]
    .filter((each) => each.checkVisibility() && !each.matches(".option input"))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.outerHTML)"""
OVERFLOWING = """() => [...document.querySelectorAll("body, main, nav, #dock, .body, .card, .choice")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML.slice(0, 200))"""


class Phone:
    def __init__(self, table, page):
        self.table, self.page, self.taps = table, page, 0

    async def catch_up(self):
        await self._until(f'body[data-step="{self.table.server.host.step}"][data-touch="in"]')

    async def _until(self, selector):
        await self.page.evaluate(UNTIL, [selector, PATIENCE])

    def button(self, label):
        """The lowest on the page whose name begins so or, if the label ends with $, is just that."""
        name = re.escape(label.removesuffix("$")) + ("$" if label.endswith("$") else r"(?!\w)")
        return self.page.get_by_role("button", name=re.compile(f"^{name}")).last

    async def touch(self, target):
        self.taps += 1
        await target.click()

    async def tap(self, *labels):
        """As a player does who waits for each to take effect. A label that begins with @ is a region of the map."""
        for label in labels:
            await self.catch_up()
            region = self.page.locator(f'polygon[data-region="{label[1:]}"]') if label[0] == "@" else None
            if region:
                await self._on_the_map(region, label[1:])
            else:
                await self.touch(self.button(label))
            await self.at_rest()

    async def _on_the_map(self, region, name):
        await region.evaluate("(cell) => cell.scrollIntoView({ block: 'center', inline: 'center' })")
        box = await self.page.locator(f'[data-name="{name}"] text').first.bounding_box()
        self.taps += 1
        await self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    async def at_rest(self):
        await self._until('body:not([aria-busy="true"])')

    async def sees(self, text, where="body"):
        await expect(self.page.locator(where)).to_contain_text(text)

    async def is_out_of_touch(self):
        await expect(self.page.get_by_role("alert").filter(has_text="Out of touch")).to_be_visible()

    async def offline(self, gone=True):
        await self.page.context.set_offline(gone)

    async def audit(self):
        """Of what is in view: no serious axe finding, no target under 44 px, and nothing wider than the screen."""
        await self._until("main:not(:has([inert]))")
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(Axe().axe_script)
        grave = [each for each in await self.page.evaluate(FINDINGS) if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in grave] == []
        assert await self.page.evaluate(SMALL_TARGETS) == []
        assert await self.page.evaluate(OVERFLOWING) == []

    async def audit_every_tab(self):
        await self.catch_up()
        for tab in reversed(await self.page.locator("nav [data-tab]").all()):
            await tab.click()
            await self.audit()


class Browsers:
    """One for each phone. They are lent from test to test, since opening one takes longer than most tests."""

    def __init__(self, chromium):
        self.chromium, self.spare, self.lent, self.faults = chromium, [], {}, []

    async def lend(self, own):
        page = self.spare.pop() if self.spare and not own else await self._open()
        self.lent[page] = own
        return page

    async def _open(self):
        context = await self.chromium.new_context(has_touch=True)
        context.set_default_timeout(PATIENCE)
        page = await context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("console", lambda said: "Content Security Policy" in said.text and self.faults.append(said.text))
        return page

    async def take_back(self):
        """Returns the faults that their pages met."""
        while self.lent:
            page, own = self.lent.popitem()
            if own:
                await page.context.close()
                continue
            await page.goto("about:blank")
            await page.context.set_offline(False)
            self.spare.append(page)
        faults, self.faults = self.faults, []
        return faults


class Table:
    """The terminal, serving its game, and the phones that have joined."""

    def __init__(self, browsers, path):
        self.browsers, self.path = browsers, path

    async def open(self):
        self._app = AsyncExitStack()
        self.terminal = Player(await self._app.enter_async_context(Redbook(self.path).run_test(size=(80, 24))))
        await self.terminal.settle()
        await self.terminal.press("@ escape")
        self.server, self.session = self.terminal.app.screen.phones.server, self.terminal.app.session

    async def close(self):
        self.server.stop()
        await self.server.stopped()
        await self._app.aclose()
        self.session.close()

    async def restart(self, *phones):
        await self.close()
        for phone in phones:
            await phone.is_out_of_touch()
        await self.open()
        for phone in phones:
            await phone.catch_up()

    async def join(self, seat, scheme="light", size=PHONE, own=False):
        """With a browser of its `own` for a test that leaves something in it for good."""
        page = await self.browsers.lend(own)
        await page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        await page.emulate_media(color_scheme=scheme)
        await page.goto(self.server.links[seat])
        await (phone := Phone(self, page)).catch_up()
        return phone

    async def watch(self, text):
        """A television shows it, with everything in view."""
        screen = await self.join("watch", "dark", TELEVISION)
        await screen.sees(text)
        await screen.audit()
        assert await screen.page.locator("button:visible").count() == 0
        fits = "(page) => page.scrollWidth <= page.clientWidth + 1 && page.scrollHeight <= page.clientHeight + 1"
        assert await screen.page.locator(".page:not([hidden])").evaluate(fits)
        return screen

    def __getitem__(self, keys):
        table = self.session.table
        return table[keys] if isinstance(keys, str) else tuple(table[key] for key in keys)

    @property
    def commands(self):
        return [entry.command for entry in self.session.record.log]


@pytest.fixture(scope="session")
def browsing(chromium):
    with asyncio.Runner() as loop:
        playwright = loop.run(async_playwright().start())
        browser = loop.run(playwright.chromium.launch(executable_path=chromium, args=QUIET))
        yield loop, Browsers(browser)
        loop.run(browser.close())
        loop.run(playwright.stop())


@pytest.fixture
def evening(browsing, path, monkeypatch):
    """`evening(play, game, *commands)` runs `async play(table)`."""
    monkeypatch.setattr(network, "USUAL_PORT", 0)
    monkeypatch.setattr(at_the_terminal, "REACTION_SECONDS", 0)
    loop, browsers = browsing

    async def run(play, table):
        await table.open()
        try:
            await play(table)
        finally:
            faults = await browsers.take_back()
            await table.close()
        assert faults == []

    return lambda play, *game: loop.run(run(play, Table(browsers, saved(path, *game))))
