"""The pictures in a location. Each is about 10 mm wide and tall, with its foot at the origin."""

from functools import cache

from ptwgen.printing.drawing.colors import WHITE, mix
from ptwgen.printing.drawing.paths import discs, path
from ptwgen.printing.drawing.shapes import Drawing, Pen, Shape
from ptwgen.printing.theme import Theme

_WATER = "water M-5.5-.8Q0-2 5.5-.8Q6 1 0 1.1T-5.5-.8z"

# Each layer is a paint's name and then a path.
_PICTURES = {
    "house": (
        "wall M-4.5 0v-4h5v4zM.5 0v-4l2-3 2 3v4z",
        "roof M-5.1-3.7L-3-7H2.5L.3-3.7z",
        "line M2.5-7L5-3.5M-1.8-7v-1.1h1v1.1",
        "dark M1.8 0v-2.5h1.4V0zM-3.6-2.7h1v1.2h-1zM-1.5-2.7h1v1.2h-1z",
    ),
    "mill": (
        "wall M-2.5 0L-1.5-6h3L2.5 0z",
        "roof M-1.9-6Q0-9.5 1.9-6z",
        "dark M-.6 0v-1.9h1.2V0z",
        "straw M0-6.4L-3.6-10-4.7-8.9-2-6.2zM0-6.4L3.6-10 2.5-11.1-.2-8.4z"
        "M0-6.4L3.6-2.8 4.7-3.9 2-6.6zM0-6.4L-3.6-2.8-2.5-1.7.2-4.4z",
    ),
    "hay": (
        "straw M-4.6 0Q-4.8-5.5-1.6-5.8Q1.6-5.5 1.4 0z",
        "straw M.6 0Q.4-3.8 2.7-4Q5-3.8 4.8 0z",
        "line M-1.6-5.8v-1M-3-3.6l-.3 1.6M-1.4-4v1.8M2.2-2.6l-.1 1.3M3.4-2.4l.2 1.2",
    ),
    "barn": (
        "roof M-4.2 0v-4.5L-2.8-7 0-8.4 2.8-7 4.2-4.5V0z",
        "wall M-1.9 0v-3.6h3.8V0zM-.7-5h1.4v-1.5h-1.4z",
        "line M-1.9 0L1.9-3.6M1.9 0L-1.9-3.6M-4.9-4L-3.1-7.4 0-9 3.1-7.4 4.9-4",
    ),
    "orchard": (
        "dark M-2.8 0v-3h.7v3zM2.2 0v-3h.7v3z",
        "leaf " + discs(2.7, (-2.45, -5)),
        "leaf " + discs(2.4, (2.55, -4.3)),
        "fruit "
        + discs(0.45, (-3.6, -5), (-2, -6.3), (-1.9, -3.9), (1.8, -4.9), (3.5, -4.4), (2.3, -3)),
    ),
    "vines": (
        "line M-4.5 0v-6.5M0 0v-6.5M4.5 0v-6.5M-5-5.8H5",
        "leaf M-4.8-6Q-3.6-8-2.3-6.6Q-1-8 0-6.4"
        "Q1.2-8 2.3-6.6Q3.8-8 4.8-6Q2.4-4.6 0-5.6Q-2.4-4.6-4.8-6z",
        "grape "
        + discs(
            0.55,
            *(
                (x + a, b)
                for x in (-2.3, 2.3)
                for a, b in ((-1, -4.5), (0, -4.5), (1, -4.5), (-0.5, -3.6), (0.5, -3.6), (0, -2.7))
            ),
        ),
    ),
    "ferry": (
        _WATER,
        "line M-5.2 0v-6M5.2 0v-6M-5.2-5.6Q0-4.4 5.2-5.6M-1.2-5v3",
        "straw M-4-2.2h8l-.9 1.8h-6.2z",
        "roof M.2-2.2v-1.8h2.4v1.8z",
    ),
    "boat": (
        _WATER,
        "wall M-.3-3.2V-9.6Q-3-7-3.8-3.2zM.4-3.2V-8.4Q3.2-6 3.4-3.2z",
        "roof M-4.4-2.5h8.8L3-.3h-6z",
    ),
    "bridge": (
        _WATER,
        "stone M-5.5-.2V-3.6Q0-6.6 5.5-3.6V-.2H4.2a1.7 2.7 0 0 0-3.4 0H-.8a1.7 2.7 0 0 0-3.4 0z",
        "wall M-5.5-3.6Q0-6.6 5.5-3.6v-1Q0-7.6-5.5-4.6z",
    ),
    "crane": (
        _WATER,
        "stone M-5.4-.2v-1.8h6.4v1.8z",
        "straw M-3.6-2v-7h1v7zM-4.6-7.4L3.8-10l.3.9L-4.3-6.5z",
        "line M-2.6-4.4L.8-8M3.4-8.9v3",
        "roof M2.2-5.9h2.4v2.2H2.2z",
    ),
    "lighthouse": (
        "stone M-4.4 0l1.2-1.6h6.2L4.4 0z",
        "wall M-2-1.4L-1.2-7.6h2.4L2-1.4z",
        "roof M-1.8-3L-1.6-4.4h3.2L1.8-3zM-1.45-5.6L-1.3-6.8h2.6l.15 1.2zM-1.5-9.2L0-10.6 1.5-9.2z",
        "straw M-1-7.6v-1.6h2v1.6z",
        "line M-1.8-7.6h3.6M2.2-8.8l2.4-.8M2.2-8.2l2.4.5M-2.2-8.8l-2.4-.8M-2.2-8.2l-2.4.5",
    ),
    "tower": (
        "stone M-2.3 0L-1.8-6-2.6-6.6V-8.4h1.2v.8h.8v-.8H.6v.8h.8v-.8h1.2V-6.6L1.8-6 2.3 0z",
        "dark M-.7 0v-1.6a.7.7 0 0 1 1.4 0V0zM-.3-4h.6v-1.4h-.6z",
        "fruit M0-8.4V-11l2.4.7L0-9.6z",
    ),
    "castle": (
        "stone M-2.4 0v-5h1v.7h.9V-5h1v.7h.9V-5h1V0z",
        "stone M-4.8 0v-6h2.5v6zM2.3 0v-6h2.5v6z",
        "roof M-5.2-6L-3.55-9.2-1.9-6zM1.9-6L3.55-9.2 5.2-6z",
        "dark M-1.1 0v-1.8a1.1 1.1 0 0 1 2.2 0V0zM-3.8-3.4h.5v-1.3h-.5zM3.3-3.4h.5v-1.3h-.5z",
    ),
    "church": (
        "wall M-1.4 0v-3.6h6V0z",
        "roof M-1.4-3.6v-2.2h5L5-3.6z",
        "wall M-4.4 0v-6.2h3V0z",
        "roof M-4.8-6.2L-2.9-10.4-1-6.2z",
        "dark M-3.5 0v-1.6a.6.6 0 0 1 1.2 0V0zM0-1v-1.3a.4.4 0 0 1 .8 0V-1z"
        "M2.4-1v-1.3a.4.4 0 0 1 .8 0V-1z" + discs(0.55, (-2.9, -4.6)),
    ),
    "mine": (
        "stone M-5.2 0L-3.8-4.4-1.4-7.4 1.6-6.8 3.8-4 5.2 0z",
        "straw M-2.4 0v-4.4h4.8V0z",
        "dark M-1.6 0v-3.6h3.2V0z",
        "line M-2.9-4.4h5.8",
    ),
    "cart": (
        "straw M-2.8-4.2l.8-1.4 1.2.2.9-1.1 1.3.9 1 0 .5 1.4z",
        "stone M-3.6-4.2h7.2L2.8-1.3h-5.6z",
        "dark " + discs(0.85, (-1.7, -0.9), (1.7, -0.9)),
        "line M-5 0H5",
    ),
    "factory": (
        "roof M2.2-3L2.5-8.2h1.5L4.4-3z",
        "stone M-4.8 0v-3.6l2.4-1.9v1.9L0-5.5v1.9l2.2-1.9v2.3h2.6V0z",
        "dark M-3.9-1.3h1.2v-1.2h-1.2zM-1.6-1.3h1.2v-1.2h-1.2zM.7-1.3h1.2v-1.2H.7z",
        "wall " + discs(0.75, (2.6, -9.3)) + discs(0.95, (0.7, -10)),
    ),
    "market": (
        "line M-3.8 0v-5M3.8 0v-5",
        "fruit " + discs(0.55, (-2.4, -2.7), (-1.2, -2.7), (1.4, -2.7), (2.6, -2.7)),
        "straw M-3.8 0v-2.2h7.6V0z",
        "wall M-4.8-4.8L-3.6-7.6h7.2L4.8-4.8z",
        "roof M-4.8-4.8L-3.6-7.6h1.4L-2.9-4.8zM-1-4.8L-.7-7.6H.7L1-4.8z"
        "M2.9-4.8L2.2-7.6h1.4L4.8-4.8z",
    ),
    "tent": (
        "straw M-5 0L-2-5.6H2.4L5.2 0z",
        "wall M-5 0L-2-5.6 1 0z",
        "dark M-3 0L-2-3.4-1 0z",
        "fruit M-2-5.6V-8.2l2.2.7L-2-6.8z",
    ),
    "ruins": (
        "stone M-4.2-.8v-6h1.5v6zM-1.2-.8v-6H.3v6zM2.2-.8v-3.6l.7.6.8-.9V-.8z",
        "wall M-4.8-6.8v-1.1H.4l.8 1.1zM-5 0v-.8H5V0z",
    ),
    "observatory": (
        "wall M-3.8 0v-3.8h7.6V0z",
        "stone M-3.5-3.8a3.5 3.7 0 0 1 7 0z",
        "roof M.2-5.8L3.8-9.6l1.1 1.1L1-5z",
        "dark M-.7 0v-2.2H.7V0zM-2.8-1.6h.8v-1h-.8zM2-1.6h.8v-1H2z",
    ),
    "tree": (
        "dark M-.4 0v-2h.8v2z",
        "leaf M0-8.4L1.8-5.4H1L2.8-1.6H-2.8L-1-5.4H-1.8z",
    ),
    "boulders": ("stone M-4 0l.7-2.6 2.1-1.2L1-2.6 1.4 0z", "stone M.6 0l.7-1.8 1.7-.3L4 0z"),
}
# What stands in a location of each motif: the first picture, then the others in turn.
MOTIFS = {
    "village": ("house", "house", "tree"),
    "mill": ("mill", "hay", "house"),
    "orchard": ("orchard",),
    "vineyard": ("vines", "vines", "house"),
    "farm": ("barn", "hay"),
    "ferry": ("ferry", "house"),
    "bridge": ("bridge", "boulders"),
    "harbour": ("crane", "boat", "house"),
    "lighthouse": ("lighthouse", "boulders"),
    "tower": ("tower", "tree"),
    "castle": ("castle", "tower", "house"),
    "church": ("church", "tree"),
    "mine": ("mine", "cart", "boulders"),
    "factory": ("factory", "cart"),
    "market": ("market", "house"),
    "camp": ("tent",),
    "ruins": ("ruins", "boulders"),
    "observatory": ("observatory", "tree"),
}


@cache
def landmark(name: str, theme: Theme) -> Drawing:
    village = theme.ground("village")
    paints = {
        "wall": mix(village.fill, WHITE, 0.6),
        "roof": village.mid,
        "dark": village.dark,
        "line": None,
        "straw": mix(theme.gold, village.fill, 0.35),
        "stone": mix(theme.ground("rocks").fill, theme.ground("rocks").mid, 0.25),
        "leaf": mix(theme.ground("forest").mid, WHITE, 0.2),
        "water": theme.ground("lake").mid,
        "fruit": theme.red.main,
        "grape": mix(theme.red.main, theme.blue.main, 0.5),
    }
    shapes: list[Shape] = []
    for layer in _PICTURES[name]:
        paint, _, outline = layer.partition(" ")
        pen = None if paint in ("dark", "water") else Pen(village.dark, 0.22)
        shapes.append(path(outline, paints[paint], pen))
    return Drawing(10, 10, shapes)
