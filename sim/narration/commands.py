"""Commands as a menu would offer them."""

from sim.battle import commands as cmd
from sim.battle.state import State
from sim.narration.names import disc_name, figure_name, kind_name, place_name, seizing, sentence

# Fields in braces are filled with the names of the things that the command's ids stand for.
_LABELS: dict[type, str] = {
    cmd.AddHidingPlace: "Add a hiding place",
    cmd.Deploy: "Deploy {figure}",
    cmd.Withdraw: "Withdraw the gang",
    cmd.Move: "Move",
    cmd.Leap: "Leap",
    cmd.Climb: "Climb",
    cmd.Leave: "Leave the table",
    cmd.Shoot: "Shoot {target}",
    cmd.Overwatch: "Overwatch with the {weapon}",
    cmd.Throw: "Throw the {grenade}",
    cmd.ClearJam: "Clear the {weapon}",
    cmd.Reload: "Reload the {weapon}",
    cmd.Repair: "Repair the {weapon}",
    cmd.Fight: "Fight {target}",
    cmd.Finish: "Finish {target}",
    cmd.FirstAid: "Give {target} first aid",
    cmd.Search: "Search the {place}",
    cmd.LootBody: "Loot {body}",
    cmd.PassItem: "Give {to} the {item}",
    cmd.PutOn: "Put on the {item}",
    cmd.Scan: "Scan {disc}",
    cmd.UseAntiRad: "Give {target} Anti-Rad",
    cmd.EndActivation: "End the activation",
}


def label(state: State, command: cmd.Command) -> str:
    """Ask before the command is played, while the items that it names are still held."""
    if isinstance(command, cmd.Seize):
        return sentence(seizing(state, command.prize)) if command.prize in state.prizes else "Seize"
    if isinstance(command, cmd.Dig):
        cache = state.caches.get(command.cache)
        return "Pick up the cache" if cache and cache.disc is None else "Dig up the cache"
    ids = {field: getattr(command, field) for field in command.__struct_fields__}
    names = {field: _name(state, id_) for field, id_ in ids.items() if isinstance(id_, str)}
    return _wording(command).format_map(names)


def _wording(command: cmd.Command) -> str:
    match command:
        case cmd.Move(drag=str()):
            return "Drag {drag}"
        case cmd.Leave(drag=str()):
            return "Leave the table with {drag}"
        case cmd.Shoot(aim=True):
            return "Aim at {target}"
        case cmd.PassItem() if command.to == command.figure:
            return "Take the {item}"
        case cmd.UseAntiRad() if command.target == command.figure:
            return "Take Anti-Rad"
    return _LABELS[type(command)]


def _name(state: State, id_: str) -> str:
    if id_ in state.places:
        return place_name(state, id_)
    if id_ in state.discs:
        return disc_name(id_)
    if (holder := state.holder(id_)) and (item := holder.item(id_)):
        return kind_name(state, item.kind)
    if any(id_ in side.profiles for side in state.setup.all_sides):
        return figure_name(state, id_)
    return id_
