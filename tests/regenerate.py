"""Rewrites what is made from the app: the example games, the reference tables and the screenshots. Needs Chromium."""

import os
import re
import shutil
import tempfile
from base64 import b64encode
from itertools import product
from pathlib import Path

from redbook.rules import catalogue
from redbook.rules.wotr.cards import wording
from redbook.rules.wotr.content.combat_cards import DECK, NEEDS
from redbook.rules.wotr.content.events import DECKS, EVENTS
from redbook.rules.wotr.content.mechanisms import If
from redbook.rules.wotr.content.nations import SIDES
from redbook.saves import shelf
from serving import served
from support import accepted_commands, drive, saved

DOCS = Path(__file__).parents[1] / "docs"
SIZE, PHONE = (110, 36), {"width": 360, "height": 740}
SIDE_BY_SIDE = "<style>p { display: flex; gap: 16px; width: max-content } img { border-radius: 14px }</style><p>"
KEYS = {"wotr": "h m"}  # pressed before the picture is taken


def _table(commands):
    rows = [f"| `{command.usage}` | {command.help} |" for command in commands]
    return "\n".join(["| Command | Does |", "|---|---|", *rows])


def command_reference():
    games = [catalogue.game(key) for key in catalogue.GAMES]
    common = [verb for verb, command in games[0].commands.items() if command.run.__module__.endswith(".core.common")]
    parts = [
        "# Table commands",
        "Generated from the commands' declarations by `tests/regenerate.py`. "
        "[The interface](interface.md#table-commands) has the grammar.",
        "## In every game",
        _table(games[0].commands[verb] for verb in common),
    ]
    for game in games:
        parts += [f"## {game.title} (`{game.key}`)", _table(c for c in game.commands.values() if c.verb not in common)]
    return "\n\n".join(parts) + "\n"


def _card_row(card):
    later = [effect.initiative for effect in card.effects if isinstance(effect, If) and effect.initiative]
    initiatives = " and ".join(map(str, dict.fromkeys([card.initiative, *later])))
    return f"| {card.title} | {initiatives} | {NEEDS[card.needs]} | {card.text} |\n"


def battles_page():
    """With its two tables of Combat cards as the data has them."""
    page = (DOCS / "battles.md").read_text("utf-8")
    for side, label in SIDES.items():
        rows = "".join(_card_row(card) for card in DECK.values() if card.side == side)
        page, found = re.subn(rf"(\| {label} card \|.*\n.*\n)(\|.*\n)*", rf"\g<1>{rows}", page)
        assert found == 1
    return page


def event_cards_page():
    """With its tables of cards as the data has them."""
    parts = [(DOCS / "event-cards.md").read_text("utf-8").partition("\n### ")[0].rstrip()]
    for (side, label), (deck, name) in product(SIDES.items(), DECKS.items()):
        rows = [
            f"| {card.title} | {card.die.title()} | {wording.in_full(key)} | {DECK[card.combat].title} |"
            for key, card in EVENTS.items()
            if (card.side, card.deck) == (side, deck)
        ]
        parts += [
            f"### {label}: {name}",
            "\n".join(["| Card | Die | Does | Combat card |", "|---|---|---|---|", *rows]),
        ]
    return "\n\n".join(parts) + "\n"


def screenshot(name, path, keys="", size=SIZE):
    async def take(player):
        await player.press(keys)
        await player.app.workers.wait_for_complete()
        await player.settle()
        return player.app.export_screenshot(title="Redbook", simplify=True)

    # Without its web font and its random ids, the picture is self-contained and changes only with the screen.
    svg = re.sub(r"@font-face \{.*?\}\s*", "", drive(path, take, size), flags=re.S)
    (DOCS / "screens" / f"{name}.svg").write_text(re.sub(r"terminal-\d+", "terminal", svg), "utf-8")


def phones(folder):
    """Four seats' pages, side by side."""
    from playwright.sync_api import expect, sync_playwright

    recorded = accepted_commands("events-recorded-game")
    hunt, battle = (saved(Path(folder, f"{count}.toml"), "wotr", *recorded[:count]) for count in (47, 64))
    views = [
        (hunt, "free", "light", "board", "Lose by lot"),
        (battle, "shadow", "dark", "battle", "Attacker wins"),
        (hunt, "shadow", "light", "map", "Ring destroyed"),
        (Path(folder, "tor.toml"), "Beli", "dark", "board", "Endurance"),
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("REDBOOK_CHROMIUM") or shutil.which("chromium")
        )
        pictures = []
        for path, seat, scheme, tab, text in views:
            with served(path) as table, browser.new_page(viewport=PHONE, color_scheme=scheme) as page:
                page.goto(table.urls[seat])
                page.click(f'nav [data-tab="{tab}"]')
                expect(page.locator("main")).to_contain_text(text, timeout=60_000)
                picture = b64encode(page.screenshot(animations="disabled")).decode()
                pictures.append(f'<img src="data:image/png;base64,{picture}">')
        page = browser.new_page()
        page.set_content(SIDE_BY_SIDE + "".join(pictures))
        page.locator("p").screenshot(path=DOCS / "screens" / "phones.png", omit_background=True)


def main():
    (DOCS / "commands.md").write_text(command_reference(), "utf-8")
    (DOCS / "battles.md").write_text(battles_page(), "utf-8")
    (DOCS / "event-cards.md").write_text(event_cards_page(), "utf-8")
    (DOCS / "screens").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(REDBOOK_SAVES=folder, REDBOOK_CONFIG=str(Path(folder, "config")))
        for game in catalogue.GAMES:
            title, *lines = Path(__file__).with_name("examples").joinpath(f"{game}.txt").read_text("utf-8").splitlines()
            commands = [line for line in lines if line.strip() and not line.startswith("#")]
            path = saved(Path(folder, f"{game}.toml"), game, *commands, title=title.removeprefix("# "))
            shutil.copy(path, shelf.EXAMPLES)
            screenshot(game, path, KEYS.get(game, ""))
        screenshot("battle", saved(Path(folder, "battle.toml"), "wotr", *accepted_commands("cards-recorded-siege")[:5]))
        screenshot(
            "map", saved(Path(folder, "map.toml"), "wotr", *accepted_commands("board-siege")[:12]), "A", (140, 44)
        )
        phones(folder)


if __name__ == "__main__":
    main()
