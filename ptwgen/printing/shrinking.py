"""A drawing in small."""

from collections.abc import Sequence

from msgspec import structs

from ptwgen.printing import text
from ptwgen.printing.shapes import Box, Drawing, Group, Shape, Text, Use


def shrunk(drawing: Drawing, room: Box) -> Drawing:
    """The drawing made to fit, less the words that would then be too small to read."""
    scale = min(1, room.width / drawing.width, room.height / drawing.height)
    copies: dict[tuple[Drawing, float], Drawing] = {}

    def legible(shapes: Sequence[Shape], scale: float) -> list[Shape]:
        kept: list[Shape] = []
        for shape in shapes:
            if isinstance(shape, Group):
                shape = structs.replace(shape, shapes=legible(shape.shapes, scale * shape.scale))
            elif isinstance(shape, Use):
                shape = structs.replace(shape, drawing=copy(shape.drawing, scale * shape.scale))
            elif isinstance(shape, Text) and shape.size * scale < text.MIN_SIZE:
                continue
            kept.append(shape)
        return kept

    def copy(original: Drawing, scale: float) -> Drawing:
        if (original, scale) not in copies:
            shapes = legible(original.shapes, scale)
            same = shapes == list(original.shapes)
            copies[original, scale] = original if same else structs.replace(original, shapes=shapes)
        return copies[original, scale]

    small = Group(legible(drawing.shapes, scale), scale=scale)
    return Drawing(drawing.width * scale, drawing.height * scale, [small])
