"""The choice at a disc: the short way through, a scan, or the safe way round."""

from collections.abc import Callable
from dataclasses import replace

from sim.battle.commands import Scan
from sim.battle.rules import kit, radiation
from sim.battle.state import Disc, Figure, State
from sim.ui.orders import cautions
from sim.ui.orders.intent import WayKind
from sim.ui.orders.odds import percent
from sim.ui.orders.preview import Preview, Way

_LABELS: dict[WayKind, str] = {
    "through": "Straight through",
    "scan": "Scan first",
    "round": "Go round",
}


def with_ways(
    state: State,
    figure: Figure,
    wanted: WayKind | None,
    safest: Preview,
    through: Preview,
    scan: Callable[[Disc], Preview],
) -> Preview:
    """Return the preview that is wanted, or else the safest, with every way listed on it."""
    if not (through.allowed and safest.allowed and (discs := _discs_on(state, figure, through))):
        return safest
    previews: dict[WayKind, Preview] = {"through": through}
    ways = [_way("through", through, _risk(state, figure, through))]
    if doubted := next((disc for disc in discs if radiation.in_doubt(state, disc)), None):
        if kit.has_detector(state, figure) and (first := scan(doubted)).allowed:
            previews["scan"] = first
            ways.append(_way("scan", first, "No dose, and then you choose"))
        else:
            why_not = "Too few AP" if kit.has_detector(state, figure) else "Needs a detector"
            ways.append(Way("scan", _LABELS["scan"], None, why_not))
    usual: WayKind = "through"
    if isinstance(safest.commands[-1], Scan) or safest is previews.get("scan"):
        previews["scan"], usual = safest, "scan"
    elif len(_discs_on(state, figure, safest)) < len(discs):
        previews["round"], usual = safest, "round"
        ways.append(_way("round", safest, _risk(state, figure, safest)))
    chosen = wanted if wanted and wanted in previews else usual
    listed = tuple(way._replace(chosen=way.kind == chosen) for way in ways)
    return replace(previews[chosen], ways=listed if len(listed) > 1 else ())


def _way(kind: WayKind, preview: Preview, risk: str) -> Way:
    return Way(kind, _LABELS[kind], preview.whole_ap, risk, preview.whole_path)


def _discs_on(state: State, figure: Figure, preview: Preview) -> list[Disc]:
    """Those that it is on already are no choice."""
    if not preview.whole_path:
        return []
    underfoot = radiation.discs_touched(state, figure, (figure.at,))
    touched = radiation.discs_touched(state, figure, preview.whole_path)
    return [d for d in touched if d not in underfoot and radiation.hot_chance(state, d)]


def _risk(state: State, figure: Figure, preview: Preview) -> str:
    if not (discs := _discs_on(state, figure, preview)):
        return "No dose"
    if radiation.protection(state, figure):
        return "No dose in this turn"
    chances = [radiation.hot_chance(state, disc) for disc in discs]
    risk = "A dose" if chances[0] == 1 else f"{percent(chances[0])} of a dose"
    if len(chances) > 1:
        risk = f"{len(chances)} discs: {' and '.join(dict.fromkeys(map(percent, chances)))} hot"
    stays = set(radiation.discs_touched(state, figure, preview.path[-1:] or (figure.at,)))
    again = not stays.isdisjoint(discs) and cautions.dosed_by_staying(state, figure)
    return risk + ", and more if it stays" * again
