"""Finding room among the cards."""

from collections.abc import Sequence

from vidya.ui.paint.box import Box


def roomiest(bounds: Box, cards: Sequence[Box], aspect: float) -> Box:
    """The uncovered box that holds the largest picture `aspect` times as wide as it is high."""
    rooms = {bounds}
    for card in cards:
        parts = {part for room in rooms for part in _around(card, room)}
        rooms = {part for part in parts if part.width > 0 and part.height > 0}
    return max(
        sorted(rooms),
        key=lambda room: (min(room.width / aspect, room.height), room.area),
        default=bounds,
    )


def _around(card: Box, room: Box) -> list[Box]:
    """What is left of a room on each side of a card."""
    if not card.overlaps(room):
        return [room]
    return [
        room._replace(width=card.left - room.left),
        room._replace(left=card.right, width=room.right - card.right),
        room._replace(height=card.top - room.top),
        room._replace(top=card.bottom, height=room.bottom - card.bottom),
    ]
