"""What each order does, and what to do about one that cannot be given."""

from sim.battle.refusals import Refusal
from sim.battle.rules.kit import uses_kit
from sim.battle.rules.movement import cm_per_ap
from sim.battle.state import Figure, State
from sim.narration.refusals import explain
from sim.ui.toolkit.keys import Key

#: The hotkey of each offer that has one.
HOTKEYS = {
    "move": Key.MOVE,
    "shoot": Key.SHOOT,
    "aim": Key.AIM,
    "fight": Key.FIGHT,
    "leap": Key.LEAP,
    "climb": Key.CLIMB,
    "overwatch": Key.OVERWATCH,
    "search": Key.SEARCH,
    "scan": Key.SCAN,
    "end": Key.END,
}

# These are all filled in with the figure, its `pace` and the ruleset, and `ap` for its costs.
_DOES = {
    "move": "Walk {pace:g} cm for each AP. Click the ground, or whatever you want to walk up to.",
    "shoot": "Fire at an enemy in sight and range, for {ap.shoot} AP. Point at one for the odds.",
    "aim": "Spend {ap.aim} more AP on the shot, for {rules.shooting.aimed:+} on each die.",
    "fight": "Close in and fight, for {ap.fight} AP and the walk. Whoever loses may be wounded.",
    "leap": "Cross a barricade or a gap, or go from one platform to the next, for {ap.leap} AP. "
    "It takes an ability check.",
    "climb": "With no roll: over a barricade for {ap.climb_barricade} AP, on to a platform for "
    "{ap.climb_on}, or off it for {ap.climb_off}.",
    "overwatch": "For {ap.overwatch} AP, end the activation and fire at the first enemy to move "
    "in sight at short range, at {rules.shooting.overwatch:+}.",
    "search": "Search a hiding place in base contact for {ap.search} AP. What you find scores.",
    "scan": "Safely turn over a disc within {rules.radiation.scan_cm:g} cm, for {ap.scan} AP. "
    "It scores {rules.scoring.scan}.",
    "more": "Grenades, first aid, repairs, kit and leaving the table.",
    "end": "End this figure's activation. Unspent AP are lost.",
    "throw": "Throw a grenade at a point in sight within {rules.throwing.range_cm:g} cm, for "
    "{ap.throw} AP. It may scatter, and it hurts friends too.",
    "drag": "Drag a down friend in base contact. Each cm counts as {rules.movement.drag_factor:g}.",
    "clear_jam": "Make a jammed gun work again, for {ap.clear_jam} AP.",
    "reload": "Reload an empty gun, for {ap.reload} AP.",
    "repair": "A Tech rolls to mend a broken gun, its own or a friend's, for {ap.repair} AP.",
    "first_aid": "Roll to get a down friend in base contact on its feet, for {ap.first_aid} AP.",
    "use_anti_rad": "Restore AP lost to radiation, from the next turn, for {ap.anti_rad} AP.",
    "loot_body": "Take all that a dead figure carries, for {ap.loot} AP. Some may be ruined.",
    "finish": "Kill a down enemy in base contact, with no roll, for {ap.finish} AP.",
    "put_on": "Put on armour or a suit, for {ap.put_on} AP.",
    "pass_item": "Pass kit to or from a friend in base contact, for {ap.pass_item} AP.",
    "seize": "Take a prize in base contact. One that is locked takes an ability check.",
    "leave": "Leave the battle for good from the home zone, for {ap.leave} AP.",
    "withdraw": "The whole gang runs for home and leaves the table.",
    "waypoint": "The next click adds a waypoint, as Shift+click does. Right-click removes one.",
    "exact": "Walk exactly where you click, even on to a disc, with no snapping and no action at "
    "the end. Holding Alt does the same.",
}
_MENDS = {
    explain(refusal) if isinstance(refusal, Refusal) else refusal: mend
    for refusal, mend in {
        Refusal.NOT_ENOUGH_AP: "{figure.name} has {figure.ap} AP left until the next turn.",
        Refusal.ENGAGED: "In contact with an enemy, {figure.name} can only fight or move away.",
        Refusal.TARGET_ENGAGED: "Nobody may shoot into a close combat.",
        Refusal.ANOTHER_IS_ACTIVE: "This is done instead of an activation, and one has begun.",
        Refusal.OUT_OF_SIGHT: "Point at an enemy to find the shortest step that gives a shot.",
        Refusal.OUT_OF_RANGE: "{figure.name} must get closer first.",
        Refusal.NOT_IN_CONTACT: "Click it on the table, and {figure.name} will walk up to it.",
        Refusal.JAMMED: "Clear the jam first, for {ap.clear_jam} AP.",
        Refusal.EMPTY: "Reload first, for {ap.reload} AP.",
        Refusal.BROKEN: "Only a Tech can repair the gun.",
        Refusal.STUMBLED: "{figure.name} may not leap again in this activation, but may climb.",
        Refusal.NO_ROOM: "There is no room for a base to stand.",
        Refusal.WAY_BLOCKED: "A wall or a figure is in the way.",
        Refusal.MUST_BREAK_AWAY: "{figure.name} would still be in contact with the same enemy.",
        Refusal.NO_SUCH_TARGET: "There is nobody on the table to do this to.",
        Refusal.OUTSIDE_HOME: "{figure.name} must first walk back into the gang's home zone.",
        Refusal.NO_DETECTOR: "{figure.name} needs a radiation detector, which a friend can pass.",
        Refusal.NO_ANTI_RAD: "{figure.name} needs a dose, which a friend can pass.",
        Refusal.NOT_A_TECH: "{figure.name} is not a Tech.",
        Refusal.NOT_A_MEDIC: "{figure.name} is not a Medic, and has no medical kit.",
        Refusal.NOTHING_TO_LOOT: "The body has been stripped already.",
        Refusal.WORN: "Armour that is being worn cannot be passed.",
        Refusal.CANNOT_USE_KIT: "A figure that cannot use kit holds nothing, so it cannot search, "
        "loot, seize or be given anything. Send one that can.",
        Refusal.ALREADY_PASSED: "The item can be passed again in the next turn.",
        Refusal.DEFENDING: "The defenders score for it where it lies.",
        Refusal.HANDS_FULL: "{figure.name} must first take the other off the table.",
        "no gun": "{figure.name} needs a gun: search, loot a body, or take one from a friend.",
        "nothing near": "Nothing that can be crossed this way is within {figure.name}'s walk.",
        "all searched": "Each hiding place can be searched only once.",
        "no discs": "No disc on the table is face down.",
        "no grenade": "{figure.name} carries none. Searching can turn some up.",
    }.items()
}
_WANT_KIT = ("no gun", "no grenade", explain(Refusal.NO_DETECTOR), explain(Refusal.NO_ANTI_RAD))


def tip(state: State, figure: Figure, key: str, label: str, why_not: str | None) -> str:
    """For the offer with this key, given the few words that say why it is unavailable."""
    # What it would do follows the reason, where that leaves a question open.
    mend = _MENDS.get(why_not or "")
    if why_not in _WANT_KIT and not uses_kit(state, figure):
        mend = "{figure.name} cannot use kit, and can only fight hand to hand."
    explained = mend and why_not != explain(Refusal.NOT_ENOUGH_AP)
    text = " ".join(filter(None, [mend, None if explained else _DOES[key]])).format(
        figure=figure, pace=cm_per_ap(state, figure), rules=state.rules, ap=state.rules.ap
    )
    if why_not:
        return f"{label}: {why_not}. {text}"
    return f"{text} Key: {HOTKEYS[key].cap}." if key in HOTKEYS else text
