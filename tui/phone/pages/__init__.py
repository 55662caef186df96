"""A seat's pages."""

from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

from redbook.tui.phone.scene import Scene

STATIC = Path(__file__).with_name("static")


def page(scene: Scene) -> str:
    return f"<!doctype html><title>{escape(scene.title)}</title>{parts(scene)['head']}"


def parts(scene: Scene) -> dict[str, str]:
    return {"head": f"<h1>{escape(scene.game.headline(scene.sight.state))}</h1>"}


def later(scene: Scene, pause: Callable[[], None]) -> dict[str, str]:
    return {}


def follow(scene: Scene, body: dict[str, Any]) -> dict[str, Any]:
    return {}
