"""Arithmetic on "#rrggbb" colours. Printers handle flat tints better than transparency."""

from ptwgen.printing.shapes import Color

WHITE = "#ffffff"
BLACK = "#000000"


def channels(color: Color) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(color[1:])
    return red, green, blue


def mix(color: Color, other: Color, share: float) -> Color:
    """The first colour with this share of the other in it."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lightness(color: Color) -> float:
    """The grey that a black-and-white printer makes of it, from 0 for black to 1 for white."""
    red, green, blue = channels(color)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def on(color: Color) -> Color:
    """The ink that reads best on this colour."""
    return BLACK if lightness(color) > 0.55 else WHITE
