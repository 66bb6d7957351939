"""Previews of a walk, of an action, and of the one followed by the other."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from msgspec.structs import replace as replace_fields

from sim.battle import commands as cmd
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import movement, overwatch, radiation
from sim.battle.rules.contact import enemies_in_contact, engaged, nearest_free_spot
from sim.battle.rules.flying import level_after
from sim.battle.rules.leaping import left_behind_chance
from sim.battle.rules.scoring import cache_points, digging_points, dose_points
from sim.battle.rules.sight import Cover
from sim.battle.state import Disc, Figure, State
from sim.geometry.shapes import Circle, Path, Point, path_length
from sim.narration.commands import label
from sim.narration.names import ap_cost, disc_name, listed
from sim.ui.orders import cautions, fire_lines, threats
from sim.ui.orders.intent import Intent
from sim.ui.orders.noises import with_noise
from sim.ui.orders.odds import odds_of, percent
from sim.ui.orders.preview import Caution, Preview
from sim.ui.orders.walks import Walker
from sim.ui.orders.wording import Lack

_COVERS = {Cover.NONE: "No cover", Cover.LIGHT: "Light cover", Cover.HEAVY: "Heavy cover"}
_MOST_NAMED = 2


def walk(walker: Walker, path: Path | None) -> Preview:
    """As far along a path as the figure can afford."""
    state, figure = walker.state, walker.figure
    if path is None:
        return Preview(refusal=Lack.PATH)
    if len(whole := path) > 1 and len(path := walker.affordable(whole)) == 1:
        return Preview(refusal=Refusal.NOT_ENOUGH_AP)
    move = walker.move(path)
    if refusal := check(state, move):
        return Preview(refusal=refusal, path=path)
    covered, ap = movement.covered(state, figure, path, walker.drag), cost_ap(state, move)
    stopped = covered != path
    discs = radiation.discs_touched(state, figure, path)
    touched = radiation.discs_touched(state, figure, covered) if stopped else discs
    there = supposing(state, figure, covered[-1], walker.level_at(covered[-1]), figure.ap)
    mover = there.figures[figure.id]
    watchers = overwatch.watchers_of(there, mover)
    fire = fire_lines.drawn_fire(there, mover, watchers)
    if state.flies(figure):
        early = overwatch.watchers_of_take_off(state, figure, mover.at, mover.level)
        watchers, fire = early + watchers, fire_lines.drawn_fire(state, figure, early) + fire
    return Preview(
        commands=(move,),
        cost_ap=ap,
        label=f"{path_length(path):.1f} cm",
        warnings=(
            *_disc_warnings(state, figure, discs),
            *_stranding(walker, path, ap),
            *_in_the_wind(state, figure, path[-1]),
            *_enemy_warnings(there, mover, watchers),
        ),
        caution=cautions.of_exposure(state, figure, touched) or _drag_caution(walker, covered),
        drawn_fire=fire,
        whole_path=whole,
        whole_ap=ap if whole == path else max(ap + 1, cost_ap(state, walker.move(whole))),
        path=path,
        ghost=Circle(path[-1], figure.radius),
        stop=covered[-1] if stopped else None,
        stop_ap=min(ap, cost_ap(state, walker.move(covered))) if stopped else 0,
    )


def with_shots_and_cover(walker: Walker, intent: Intent, preview: Preview) -> Preview:
    """With the shots to be had where a walk or a hop ends, and the cover."""
    state, figure = walker.state, walker.figure
    if not preview.allowed or preview.ghost is None:
        return preview
    at = preview.ghost.at
    level = state.table.level_at(at) if preview.hop else walker.level_at(at)
    there = supposing(state, figure, at, level, figure.ap - preview.cost_ap)
    mover = there.figures[figure.id]
    notes = list(_cover_notes(there, mover))
    touched = radiation.discs_touched(state, figure, preview.path) if preview.path else []
    touched += radiation.discs_touched(state, figure, (at,)) if preview.hop else []
    # A dose would change both the odds and the AP.
    dosed = not set(touched).isdisjoint(radiation.discs_that_stop(state, figure))
    shots = () if dosed else fire_lines.shots_of(there, mover, intent)
    if shots and not any(shot.affordable for shot in shots):
        notes.append(f"Leaves {mover.ap} AP: too few to shoot")
    return replace(preview, shots=shots, notes=tuple(notes))


def with_attacks(state: State, figure: Figure, preview: Preview) -> Preview:
    """With what the enemies could do to the figure where a walk or a hop ends."""
    if not preview.allowed or preview.ghost is None:
        return preview
    at = preview.ghost.at
    there = supposing(
        state,
        figure,
        at,
        state.table.level_at(at) if preview.hop else level_after(state, figure, at),
        0,
    )
    return replace(preview, attacks=threats.attacks_on(there, there.figures[figure.id]))


def action(state: State, command: cmd.Command, target: Circle | None = None) -> Preview:
    refusal = check(state, command)
    preview = Preview(
        notes=() if refusal else _gains(state, command),
        commands=(command,),
        cost_ap=cost_ap(state, command),
        whole_ap=cost_ap(state, command),
        label=label(state, command),
        refusal=refusal,
        odds=odds_of(state, command) if refusal in (None, Refusal.NOT_ENOUGH_AP) else None,
        target=target,
    )
    return with_noise(state, preview)


def _gains(state: State, command: cmd.Command) -> tuple[str, ...]:
    match command:
        case cmd.Dig():
            kept = f"Scores {cache_points(state)} while its bearer stands"
            digging = digging_points(state, state.caches[command.cache])
            return (kept, f"And {digging} for digging it up") if digging else (kept,)
        case cmd.LootBody() if ruined_on := state.rules.scavenging.ruined_on:
            sides = state.rules.scavenging.ruin_die
            return (f"Each item has a {ruined_on} in {sides} chance of being ruined",)
        case cmd.Scan() if radiation.locatable(state, state.discs[command.disc]):
            ap = state.rules.ap
            return (f"Locates the cache: {ap_cost(ap.quick_dig)} to dig, not {ap.dig}",)
        case cmd.Scan() if not radiation.in_doubt(state, state.discs[command.disc]):
            return ("Its face can be counted out already",)
    return ()


def walk_then(walker: Walker, path: Path, command: cmd.Command, target: Circle | None) -> Preview:
    """A whole walk and an action at its end, for their total cost."""
    there = walker.after(path)
    then = action(there, command, target)
    if len(path) == 1:
        return then
    first = walk(walker, path)
    total_ap = walker.figure.ap - there.figures[walker.figure.id].ap + then.cost_ap
    if_it_stopped = list(_stranding(walker, path, first.cost_ap))
    on_the_way = (warning for warning in first.warnings if warning not in if_it_stopped)
    return replace(
        first,
        commands=first.commands + then.commands,
        cost_ap=total_ap,
        whole_ap=total_ap,
        label=f"{path_length(path):.1f} cm · {then.label}",
        refusal=first.refusal or then.refusal,
        odds=then.odds,
        warnings=(*on_the_way, *_stranding(walker, path, total_ap), *then.warnings),
        noise=then.noise,
        drawn=then.drawn,
        notes=then.notes,
        target=target,
    )


def hop(walker: Walker, path: Path, command: cmd.Leap | cmd.Climb) -> Preview:
    """The walk to a take-off, and the leap or climb from it."""
    state, figure, to = walker.state, walker.figure, command.to
    preview = replace(walk_then(walker, path, command, None), ghost=Circle(to, figure.radius))
    level, discs = state.table.level_at(to), radiation.discs_touched(state, figure, (to,))
    before = supposing(state, figure, path[-1], figure.level, figure.ap)
    after = supposing(state, figure, to, level, figure.ap)
    rising, landed = before.figures[figure.id], after.figures[figure.id]
    early = overwatch.watchers_of_take_off(before, rising, to, level)
    late = overwatch.watchers_of(after, landed)
    fire = fire_lines.drawn_fire(before, rising, early) + fire_lines.drawn_fire(after, landed, late)
    # Fire that is drawn on the way stops the figure short of the hop.
    enemies = () if preview.drawn_fire else _enemy_warnings(after, landed, early + late)
    warnings = (*preview.warnings, *_disc_warnings(state, figure, discs), *enemies)
    leaps = isinstance(command, cmd.Leap)
    if leaps and (lost := left_behind_chance(state, figure)):
        warnings += (f"{percent(lost)} to fall and be left behind",)
    return replace(
        preview,
        warnings=tuple(dict.fromkeys(warnings)),
        caution=preview.caution
        or cautions.of_exposure(state, figure, discs, certain=not leaps)
        or (_fall_caution(before, rising) if leaps else None),
        drawn_fire=preview.drawn_fire or fire,
        hop=(path[-1], to),
    )


def _drag_caution(walker: Walker, path: Path) -> Caution | None:
    if walker.drag is None:
        return None
    state, body = walker.state, walker.state.figures[walker.drag]
    discs = radiation.discs_touched(state, body, (body.at, *path))
    return cautions.of_exposure(state, body, discs, certain=False)


def _fall_caution(state: State, figure: Figure) -> Caution | None:
    """A failed leap from a platform ends on the ground."""
    if figure.level is None or not radiation.death_chance(state, figure, state.discs.values()):
        return None
    ground = nearest_free_spot(state, figure, None)
    discs = radiation.discs_touched(state, figure, (ground,)) if ground else []
    return cautions.of_exposure(state, figure, discs, certain=False)


def _disc_warnings(state: State, figure: Figure, discs: list[Disc]) -> Iterator[str]:
    for disc in () if radiation.protection(state, figure) in radiation.LASTING else discs:
        if disc.face_down:
            yield f"Touches a disc: {percent(radiation.hot_chance(state, disc))} hot"
            if radiation.hot_chance(state, disc) and not radiation.protection(state, figure):
                yield f"If hot: {_price_of_a_dose(state, figure, disc)}"
        elif disc in radiation.discs_that_stop(state, figure):
            yield f"Takes a dose: {_price_of_a_dose(state, figure, disc)}"
        else:
            yield "Touches the hotspot"


def _stranding(walker: Walker, path: Path, ap: int) -> Iterator[str]:
    """Warn of the next turn's dose, for a walk that ends on a disc."""
    state, figure = walker.state, walker.figure
    later = {disc.id for disc in radiation.discs_next_turn(state, figure, path[-1])}
    for disc in (d for d in radiation.discs_touched(state, figure, path[-1:]) if d.id in later):
        dosed = not radiation.protection(state, figure) and disc.id not in figure.exposed_to
        dose_ap = state.rules.radiation.dose_ap * dosed
        left_ap = figure.ap - ap - dose_ap - radiation.shock_ap(state, figure, disc)
        ending = replace_fields(figure, allowance=figure.allowance - dose_ap)
        hot = radiation.hot_chance(state, disc)
        if hot and cautions.dosed_by_staying(state, figure):
            points = dose_points(state, ending)
            ends = "No AP left to get out" if left_ap < 1 else "Unless it steps out"
            ends = ends if hot == 1 else f"If hot, {ends[0].lower()}{ends[1:]}"
            yield f"{ends}: another dose next turn" + f", -{points} points" * bool(points)


def _in_the_wind(state: State, figure: Figure, at: Point) -> Iterator[str]:
    now = {disc.id for disc in radiation.discs_touched(state, figure, (at,))}
    for disc in radiation.discs_next_turn(state, figure, at):
        if disc.id not in now and cautions.dosed_by_staying(state, figure):
            yield f"The wind will blow {disc_name(disc.id)} on to it"


def _price_of_a_dose(state: State, figure: Figure, disc: Disc) -> str:
    dose_ap, shock_ap = state.rules.radiation.dose_ap, radiation.shock_ap(state, figure, disc)
    points = dose_points(state, figure)
    more = {f"-{points} points until cured": points, f"-{shock_ap} more from shock": shock_ap}
    return ", ".join(
        [f"-{dose_ap} AP now and each turn", *(words for words, n in more.items() if n)]
    )


def _enemy_warnings(state: State, mover: Figure, watchers: list[Figure]) -> Iterator[str]:
    if watchers:
        yield f"Draws fire from {listed(watcher.name for watcher in watchers)}"
    if enemies := enemies_in_contact(state, mover):
        yield f"Ends in contact with {listed(enemy.name for enemy in enemies)}"


def _cover_notes(state: State, figure: Figure) -> Iterator[str]:
    if engaged(state, figure):
        return
    exposures = fire_lines.exposures(state, figure)
    for cover, count in sorted(Counter(exposure.cover for exposure in exposures).items()):
        names = [each.enemy.name for each in exposures if each.cover == cover]
        whom = listed(names) if count <= _MOST_NAMED else f"{count} enemies"
        yield f"{_COVERS[cover]} from {whom}"
