"""`locum rooms`: list the rooms, show or measure one, and list the materials."""

from argparse import ArgumentParser, Namespace

from locum.cli.options import create_actions
from locum.scene.rooms import format_room_yaml, list_rooms, load_room


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum rooms` to `parser`."""
    add_action = create_actions(parser, default=_list_rooms)
    add_action("list", _list_rooms, "the presets and your own rooms (the default)")
    show = add_action("show", _show_room, "print a room as YAML, to start your own from")
    show.add_argument("room", metavar="ROOM", help="a name or a YAML file")
    measure = add_action("measure", _measure_rooms, "the reverberation time at each seat")
    measure.add_argument("rooms", nargs="*", metavar="ROOM", help="names or YAML files; else all")
    add_action("materials", _list_materials, "what walls, floor and ceiling can be made of")


def _list_rooms(args: Namespace) -> None:
    for name in list_rooms():
        print(f"{name:14} {load_room(name).description}")


def _show_room(args: Namespace) -> None:
    print(format_room_yaml(load_room(args.room)))


def _measure_rooms(args: Namespace) -> None:
    from locum.scene.rir import compute_rir, measure_drr, measure_rt60

    rooms = [load_room(name) for name in args.rooms or list_rooms()]
    print(f"{'Room':14} {'Seat':9} {'RT60 asked':>10} {'Measured':>9} {'Direct/reverberant':>19}")
    for room in rooms:
        target = f"{room.rt60_s:.2f} s" if room.rt60_s else "-"
        for role, seat in room.seats.items():
            response = compute_rir(room, seat)
            rt60_s = measure_rt60(response.samples[0])
            direct_db = measure_drr(response.samples[0], response.delay)
            print(f"{room.name:14} {role:9} {target:>10} {rt60_s:7.2f} s {direct_db:16.1f} dB")


def _list_materials(args: Namespace) -> None:
    from locum.scene.rir import list_materials

    print("\n".join(list_materials()))
