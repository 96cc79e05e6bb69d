"""Positions in a room: moving points, resizing and seating. Every point stays inside the walls."""

import math
from collections.abc import Callable, Sequence

from locum.records.room import MICROPHONE_CLEARANCE_M, WALL_CLEARANCE_M, Point, Room
from locum.records.turn import Role

MICROPHONE = "microphone"


def get_points(room: Room) -> dict[str, Point]:
    """Return the positions in `room` by name: sound sources, seats, and last the microphone."""
    return dict((*room.places.items(), *room.seats.items(), (MICROPHONE, room.microphone.position)))


def move_point(room: Room, name: str, x: float, y: float) -> Room:
    """Return `room` with the point `name` at (`x`, `y`) metres, at the same height."""
    target = _clamp_point((x, y, get_points(room)[name][2]), room.size_m)
    return _map_points(room, lambda point_name, point: target if point_name == name else point)


def resize_room(room: Room, size: Sequence[float]) -> Room:
    """Scale the floor plan of `room` to `size` metres, keeping heights and, if feasible, RT60."""
    (old_x, old_y, _), (x, y, _) = room.size_m, size
    min_rt60_s, max_rt60_s = room.model_copy(update={"size_m": size}).rt60_range_s
    return _map_points(
        room,
        lambda _, point: _clamp_point((point[0] * x / old_x, point[1] * y / old_y, point[2]), size),
        size_m=size,
        rt60_s=room.rt60_s and min(max(room.rt60_s, min_rt60_s), max_rt60_s),
    )


def _clamp_point(point: Point, size: Sequence[float]) -> Point:
    x, y, z = (
        round(min(max(value, WALL_CLEARANCE_M), side - WALL_CLEARANCE_M), 3)
        for value, side in zip(point, size, strict=True)
    )
    return x, y, z


def _map_points(room: Room, transform: Callable[[str, Point], Point], **changes: object) -> Room:
    microphone = room.microphone
    return room.replace(
        microphone=microphone.replace(
            position=transform(MICROPHONE, microphone.position),
            facing=microphone.facing and transform("", microphone.facing),
        ),
        seats={role: transform(role, point) for role, point in room.seats.items()},
        places={name: transform(name, point) for name, point in room.places.items()},
        **changes,
    )


def assign_seats(room: Room, roles: Sequence[Role]) -> list[Point]:
    """Return a distinct seat for each of `roles`, near the role's own if that is occupied.

    A role that has no seat in `room` sits near the patient.
    """
    seats: list[Point] = []
    for role in roles:
        x, y, z = seat = room.seats.get(role, room.seats["patient"])
        reserved = [room.seats[other] for other in roles if other in room.seats and other != role]
        attempt = 0
        while seat in seats or (role not in room.seats and seat in reserved):
            attempt += 1
            angle = attempt * 2.4  # the golden angle: no two directions are alike
            point = (x + 0.6 * math.cos(angle), y + 0.6 * math.sin(angle), z)
            candidate = _clamp_point(point, room.size_m)
            if math.dist(candidate, room.microphone.position) >= 2 * MICROPHONE_CLEARANCE_M:
                seat = candidate
        seats.append(seat)
    return seats
