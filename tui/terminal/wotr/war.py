"""The page that mirrors the board."""

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical

from redbook.rules.wotr.table import views
from redbook.tui.terminal.wotr.fellowship import CastLine, CastPane, FellowshipPane
from redbook.tui.terminal.wotr.hunt import HuntPane
from redbook.tui.terminal.wotr.politics import PoliticsPane, VictoryPane
from redbook.tui.terminal.wotr.sides import SidesPane
from redbook.tui.terminal.wotr.turn import NationsPane, TurnPane


class WarPage(Container):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    WarPage SidesPane { height: 1; border: none; }
    WarPage #west { width: 34; }
    WarPage PoliticsPane { height: 9; border-bottom: none; }
    WarPage FellowshipPane { height: 6; border-bottom: none; }
    WarPage CastLine { height: 1; border: none; }
    WarPage CastPane { display: none; }
    WarPage #east { display: none; width: 58; }
    WarPage TurnPane { height: 11; }
    .-wide WarPage #west { width: 40%; }
    .-vast WarPage #west { width: 26%; }
    .-vast.-tall WarPage #east { display: block; }
    .-tall WarPage PoliticsPane { height: 11; border-bottom: round $rule; }
    .-tall WarPage FellowshipPane { height: 11; border-bottom: round $rule; }
    .-tall WarPage CastLine { display: none; }
    .-tall WarPage CastPane { display: block; height: 5; }
    """

    def compose(self) -> ComposeResult:
        yield SidesPane(views.sides)
        yield Horizontal(
            Vertical(PoliticsPane(views.politics), VictoryPane(views.conquests), CastPane(views.cast), id="west"),
            Vertical(FellowshipPane(views.fellowship), HuntPane()),
            Vertical(TurnPane(views.phase), NationsPane(views.at_war), id="east"),
        )
        yield CastLine(views.cast)
