"""The commentator's stock of sentences. Each says only what its event and its blanks vouch for.

A gang's name may be singular or plural, so it is never the subject of a verb.
"""

PHRASES: dict[str, tuple[str, ...]] = {
    "turn": ("Turn {turn} of {last}. {standing}", "On to turn {turn}. {standing}"),
    "last_turn": ("The last turn. {standing}", "One turn to go. {standing}"),
    "level": ("Level at {most}.", "Nothing in it, at {most} each."),
    "ahead": ("{margin} in it, in favour of {gang}.", "Advantage {gang}, {most} to {next}."),
    "first_lead": ("First points to {gang}.",),
    "lead": (
        "The lead goes to {gang}, {most} to {next}!",
        "That puts {gang} ahead, {most} to {next}!",
        "A new leader: {gang}, {most} to {next}!",
    ),
    "likewise": ("{who} has the same idea as {whom}.", "{who} follows {whom}'s lead."),
    "no_aid": ("{who} cannot get {whom} up.", "First aid from {who}, but {whom} stays down."),
    "shot": (
        "{who} fires the {weapon} at {whom}: {odds} to fell.",
        "{who} opens up on {whom} from {range} cm, with {odds} to fell.",
        "{whom} is in {who}'s sights: {odds} to fell.",
    ),
    "aimed": (
        "{who} takes careful aim at {whom}: {odds} to fell.",
        "{who} draws a bead on {whom} at {range} cm: {odds} to fell.",
    ),
    "overwatch": (
        "{who} was waiting for that, and fires at {whom}: {odds} to fell.",
        "Overwatch! {who} catches {whom} on the move: {odds} to fell.",
    ),
    "missed": ("{who} misses.", "Wide. {whom} is untouched.", "Nothing from {who} finds {whom}."),
    "missed_sitter": (
        "{who} misses, with {odds} to hit!",
        "{odds} to hit, and {who} finds only air.",
    ),
    "unhurt": (
        "{whom} is hit, and stays standing.",
        "{who} hits, but {whom} shrugs it off.",
        "A hit on {whom}, and no wound to show for it.",
    ),
    "pinned": (
        "{whom} is hit, unhurt, and pinned.",
        "No wound, but {who} has {whom} pinned.",
    ),
    "cache": (
        "{who} has a cache: {points}, and now it must be kept.",
        "A cache for {who}, worth {points}.",
        "{who} shoulders a cache. That is {points}.",
    ),
    "down": ("{who} puts {whom} down.", "{whom} goes down to {who}.", "{who} fells {whom}."),
    "dead": ("{who} kills {whom}.", "{whom} is dead, and it was {who}'s doing."),
    "long_odds": ("That was a chance of only {odds}!", "Against the odds, at {odds}!"),
    "fight": (
        "{who} lays into {whom}.",
        "Hand to hand: {who} against {whom}.",
        "{who} goes at {whom}.",
    ),
    "stand_off": ("{who} and {whom} are both still standing.", "Blows traded, and nobody falls."),
    "empty": (
        "{who} searches the {place}, for nothing.",
        "Nothing in the {place} for {who}.",
        "{who} comes away from the {place} empty-handed.",
    ),
    "find": (
        "{who} turns something up: {items}, worth {points}.",
        "A find for {who}: {items}, worth {points}.",
        "Into {who}'s pack: {items}, for {points}.",
    ),
    "looted": ("{who} loots {whom}: {items}.", "{who} goes through {whom}'s kit: {items}."),
    "scanned_hot": ("{who}'s detector screams: {disc} is hot.", "{who} scans {disc}: a hotspot."),
    "scanned_cold": ("{who} scans {disc}: a dummy.", "{who}'s detector is quiet: {disc} is safe."),
    "trod_hot": ("{who} has walked into a hotspot!", "{disc} turns under {who}, and it is hot!"),
    "trod_cold": ("{who} chances {disc}: only a dummy.", "{disc} turns under {who}: a dummy."),
    "dose": (
        "{who} takes a dose, and is down to {ap} AP a turn.",
        "The glow gets into {who}: {ap} AP a turn now.",
    ),
    "panic": ("{who} panics.", "{who}'s nerve has gone."),
    "dropped": ("{who} drops {prize}! It is there for the taking.", "{prize} falls from {who}!"),
    "withdrew": ("That is enough for {gang}: everyone runs for home.",),
    "held": ("{points} to {gang} for holding {ground}.", "{ground} pays {gang} {points}."),
}
