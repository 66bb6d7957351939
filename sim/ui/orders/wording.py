"""The words for each order: its label, what it does, and why it cannot be given."""

from enum import Enum

from sim.battle import commands as cmd
from sim.battle.refusals import Refusal
from sim.battle.rules.kit import uses_kit
from sim.battle.rules.movement import cm_per_ap
from sim.battle.state import Figure, State
from sim.narration.refusals import explain
from sim.narration.scores import scan_reward
from sim.ui.toolkit.keys import Key


class Lack(Enum):
    """Why there is not even a command for the engine to refuse. Each value is for display."""

    GUN = "no gun"
    GRENADE = "no grenade"
    PATH = "no way to walk there"
    CROSSING = "nothing near"
    HIDING_PLACE = "all searched"
    DISC = "no discs"
    JAMMED_GUN = "nothing is jammed"
    EMPTY_GUN = "nothing is empty"
    BROKEN_GUN = "nothing is broken"
    DOWN_FRIEND = "no friend is down"
    SICK_FRIEND = "nobody is sick"
    BODY = "nobody is dead"
    DOWN_ENEMY = "no enemy is down"
    ARMOUR = "no spare armour"
    ITEM = "nothing to pass"
    CACHE = "all are taken"
    PRIZE = "no prize is lying free"


WhyNot = Refusal | Lack

#: The actions that need only a button: each with its label, and why a figure may have none.
BUTTON_ACTIONS: dict[type[cmd.Action], tuple[str, WhyNot]] = {
    cmd.Overwatch: ("Overwatch", Lack.GUN),
    cmd.Search: ("Search", Lack.HIDING_PLACE),
    cmd.Scan: ("Scan", Lack.DISC),
    cmd.Dig: ("Take a cache", Lack.CACHE),
    cmd.ClearJam: ("Clear jam", Lack.JAMMED_GUN),
    cmd.Reload: ("Reload", Lack.EMPTY_GUN),
    cmd.Repair: ("Repair", Lack.BROKEN_GUN),
    cmd.FirstAid: ("First aid", Lack.DOWN_FRIEND),
    cmd.UseAntiRad: ("Anti-Rad", Lack.SICK_FRIEND),
    cmd.LootBody: ("Loot", Lack.BODY),
    cmd.Finish: ("Finish off", Lack.DOWN_ENEMY),
    cmd.PutOn: ("Put on", Lack.ARMOUR),
    cmd.PassItem: ("Give or take", Lack.ITEM),
    cmd.Seize: ("Seize", Lack.PRIZE),
    cmd.Leave: ("Leave the table", Refusal.OUTSIDE_HOME),
}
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
    "together": Key.TOGETHER,
}

# These are all filled in with the figure, its `pace`, the ruleset, its `ap` and the `scan_reward`.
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
    "{scan_reward}",
    "dig": "Dig up a cache in base contact for {ap.dig} AP, or {ap.quick_dig} if your scan located "
    "it or it was dropped. It scores while its bearer stands.",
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
    "through": "Take the short way, even over a disc. Q changes the way under the pointer.",
    "together": "Send along every ready friend that has no enemy near. Click one to leave it out.",
    "waypoint": "The next click adds a waypoint, as Shift+click does. Right-click removes one.",
    "exact": "Walk exactly where you click, even on to a disc, with no snapping and no action at "
    "the end. Holding Alt does the same.",
}
_REMEDIES: dict[WhyNot, str] = {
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
    "dig, loot, seize or be given anything. Send one that can.",
    Refusal.ALREADY_PASSED: "The item can be passed again in the next turn.",
    Refusal.DEFENDING: "The defenders score for it where it lies.",
    Refusal.HANDS_FULL: "{figure.name} must first take the other off the table.",
    Lack.GUN: "{figure.name} needs a gun: search, loot a body, or take one from a friend.",
    Lack.CROSSING: "Nothing that can be crossed this way is within {figure.name}'s walk.",
    Lack.HIDING_PLACE: "Each hiding place can be searched only once.",
    Lack.DISC: "No disc on the table is face down.",
    Lack.GRENADE: "{figure.name} carries none. Searching can turn some up.",
}
_NEEDS_KIT = (Lack.GUN, Lack.GRENADE, Refusal.NO_DETECTOR, Refusal.NO_ANTI_RAD)


def in_words(why_not: WhyNot) -> str:
    return explain(why_not) if isinstance(why_not, Refusal) else why_not.value


def tip(state: State, figure: Figure, key: str, label: str, why_not: WhyNot | None) -> str:
    """Return the tooltip of the offer with this key."""
    remedy = _REMEDIES.get(why_not) if why_not else None
    if why_not in _NEEDS_KIT and not uses_kit(state, figure):
        remedy = "{figure.name} cannot use kit, and can only fight hand to hand."
    # What it would do follows the reason, where that leaves a question open.
    explained = remedy and why_not is not Refusal.NOT_ENOUGH_AP
    text = " ".join(filter(None, [remedy, None if explained else _DOES[key]])).format(
        figure=figure,
        pace=cm_per_ap(state, figure),
        rules=state.rules,
        ap=state.rules.ap,
        scan_reward=scan_reward(state.rules, state.setup.scenario.scoring),
    )
    if why_not:
        return f"{label}: {in_words(why_not)}. {text}"
    return f"{text} Key: {HOTKEYS[key].cap}." if key in HOTKEYS else text
