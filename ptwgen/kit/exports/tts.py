"""`export tts`: a Tabletop Simulator save, with the game set up."""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256

from ptwgen.core.messages import _, named
from ptwgen.core.sides import Side
from ptwgen.kit.exports import meshes
from ptwgen.kit.exports import tts_objects as objects
from ptwgen.kit.exports.pictures import stem
from ptwgen.kit.exports.tts_objects import THICKNESS, Data, Spot
from ptwgen.kit.job import Files, Job
from ptwgen.printing.drawing.shapes import Color, Drawing, Point, Rect, Shape, Use
from ptwgen.printing.pieces import Piece
from ptwgen.printing.writers.pdf import pdf_bytes
from ptwgen.printing.writers.png import png_bytes

FOLDER = "assets/"

_FLOOR = 0.96  # The height of the program's own tables.
_CELL = 2.0  # In the table's units, unless the board would then be wider than this:
_WIDEST = 80.0
_PITCH = 5.5  # Between the things beside the board.
_SEAT_WIDTH = 12.0
_MOST_PIXELS = 4096  # The program's advice.
_DPI = 400
_DICE = 8
_TABLE = "#59503f"


def files(job: Job, url: str) -> Files:
    """`url` is where they will be, as they refer to each other by address."""
    table = _Table(job, url)
    data = table.save()
    yield from table.assets.items()
    yield "save.png", png_bytes(table.board_picture, _dpi(table.board_picture, 256))
    yield "save.json", json.dumps(data, indent=1).encode() + b"\n"


class _Table:
    """Square pieces are tiles, and the rest models: the program gives no other kind a set size."""

    def __init__(self, job: Job, url: str) -> None:
        # The board has its locations and terrain on it, so loose copies of those are left out.
        self.loose = [*job.of_kind("token", "marker"), *job.of_kind("tile")]
        self.job, self.theme, self.layout, self.url = job, job.theme, job.tabletop, url
        self.board = board = self.layout.board
        self.board_picture = _squared(board.face, self.theme.panel)
        self.per_mm = min(_CELL / job.options.square, _WIDEST / self.board_picture.width)
        self.assets: dict[str, bytes] = {}
        self.urls: dict[Drawing, str] = {}
        self.models: dict[Drawing, tuple[str, str, str]] = {}  # A mesh, texture and collider.

    def save(self) -> Data:
        board, on_board = self.job.board, self._set_up()
        face = self._url("board", self.board_picture)
        width = self.board_picture.width * self.per_mm
        laid = objects.tile(named(board.name), Spot(y=_FLOOR), width, face, self.theme.panel)
        reach = max([width / 2, *(abs(it["Transform"]["posX"]) + _PITCH for it in on_board)])
        beside = list(self._beside(reach + _PITCH * 0.6, width))
        far = max(abs(it["Transform"][axis]) for it in beside for axis in ("posX", "posZ"))
        cloth = Drawing(10, 10, [Rect(-1, -1, 12, 12, _TABLE)])
        edge = max(far, reach) + _PITCH
        under, size = Spot(y=_FLOOR - THICKNESS), 2 * (edge + objects.SEAT_DEPTH)
        table = objects.tile("", under, size, self._url("table", cloth), _TABLE)
        fixed = [it | {"Locked": True, "Tooltip": False, "Snap": False} for it in (table, laid)]
        snaps = [self._spot(at, 1) for at in self.layout.cells.values()]
        first = self.theme.sides[0].name
        note = _("First to play: {side}. The rules are the book beside the board.", side=first)
        everything = [*fixed, *on_board, *beside, *self._seats(edge)]
        return objects.save(named(board.name), note, len(board.sides), everything, snaps)

    def _seats(self, edge: float) -> Iterator[Data]:
        """Each side sits beyond its own things, to the left or the right, and faces the board."""
        sides = self.theme.sides
        players = objects.seat_colors([side.main for side in sides])
        for seat, (side, player) in enumerate(zip(sides, players, strict=True)):
            (row, right), sharing = divmod(seat, 2), len(sides[seat % 2 :: 2])
            z = ((sharing - 1) / 2 - row) * (_SEAT_WIDTH + 1)
            at = Spot(edge if right else -edge, _FLOOR + 2.5, z, 90 if right else -90)
            yield objects.seat(side.name, at, _SEAT_WIDTH, player)

    def _spot(self, at: Point, layer: float, turn: float = 0) -> Spot:
        x, z = at[0] - self.board.width / 2, self.board.height / 2 - at[1]
        return Spot(x * self.per_mm, _FLOOR + layer * THICKNESS, z * self.per_mm, turn)

    def _set_up(self) -> list[Data]:
        """Tiles lie lowest, then markers, then tokens. Those on one spot form a stack."""
        pieces = {(it.name, it.side): it for it in reversed(self.loose)}
        stacked: Counter[Point] = Counter()
        placed = []
        for name, side, at, turn in self.layout.set_up:
            if piece := pieces.get((name, side)):  # A unit with a count of 0 has no token.
                layer = {"tile": 1.2, "marker": 2.4}.get(piece.kind, 3.6) + 1.2 * stacked[at]
                stacked[at] += 1
                placed.append(self._piece(piece, self._spot(at, layer, turn)))
        return placed

    def _beside(self, edge: float, depth: float) -> Iterator[Data]:
        """The sides' things are in columns to the left and right, and what they share in front."""
        rows = max(5, int(depth // _PITCH))
        columns = [0, 0]
        for seat, side in enumerate(self.theme.sides):
            makers = [
                *self._supplies(side.side, side.main),
                *self._cards(side.side, side.name),
            ]
            tallies = (it for it in self.layout.counters if it.side == side.side)
            makers += (partial(objects.counter, it.label, value=it.start) for it in tallies)
            notes = _("{side}: notes", side=side.name)
            makers.append(partial(objects.thing, "Notecard", notes, scale=0.7))
            for number, make in enumerate(makers):
                column, row = divmod(number, rows)
                x = (edge + (columns[seat % 2] + column) * _PITCH) * (1 if seat % 2 else -1)
                yield make(Spot(x, _FLOOR + 0.6, ((rows - 1) / 2 - row) * _PITCH))
            columns[seat % 2] += math.ceil(len(makers) / rows)
        makers = [*self._supplies(None, self.theme.gold), *self._cards(None, _("Every side"))]
        makers.append(partial(objects.book, _("Rules"), url=self._rules()))
        front = -(max(depth, rows * _PITCH) / 2 + 2)
        for number in range(_DICE):
            x = (number - (_DICE - 1) / 2) * 1.6
            yield objects.thing("Die_6", "", Spot(x, _FLOOR + 0.6, front))
        across = min(len(makers), rows + 2)
        for number, make in enumerate(makers):
            row, column = divmod(number, across)
            x = (column - (across - 1) / 2) * _PITCH * 1.3
            yield make(Spot(x, _FLOOR + 0.6, front - (row + 1.2) * _PITCH))

    def _supplies(self, side: Side | None, color: Color) -> Iterator[Callable[[Spot], Data]]:
        """A bag of each token holds those that are not set up. Markers never run out."""
        placed = Counter((it.name, it.side) for it in self.layout.set_up)
        for piece in (it for it in self.loose if it.side == side):
            endless = piece.kind == "marker"
            if (left := 1 if endless else piece.count - placed[piece.name, side]) > 0:
                inside = [self._piece(piece, Spot()) for _copy in range(left)]
                name = inside[0]["Nickname"]
                yield partial(objects.bag, name, color=color, inside=inside, endless=endless)

    def _cards(self, side: Side | None, owner: str) -> Iterator[Callable[[Spot], Data]]:
        cards = [(n, it) for n, it in enumerate(self.job.of_kind("card"), 1) if it.side == side]

        def one(number: int, it: Piece, at: Spot) -> Data:
            face = self._url(stem("card", side, it.name), it.face)
            back = self._url(stem("card", side, "back"), it.back or it.face)
            return objects.card(named(it.name), at, 4, number, face, back)

        if cards:
            name = _("Cards: {side}", side=owner)
            yield lambda at: objects.deck(name, [one(*card, at) for card in cards])

    def _piece(self, piece: Piece, at: Spot) -> Data:
        name = piece.label or named(piece.name)
        if piece.side:
            name = _("{side} {piece}", side=self.theme.side(piece.side).name, piece=name)
        file = stem(piece.kind, piece.side, piece.name)
        if piece.outline or piece.back or not math.isclose(piece.width, piece.height):
            if piece.face not in self.models:
                self.models[piece.face] = self._model(file, piece)
            data = objects.model(name, at, *self.models[piece.face])
        else:
            url = self._url(file, piece.face)
            data = objects.tile(name, at, piece.width * self.per_mm, url, piece.ground)
        # Only what fills one cell snaps to it: four small tokens share one, and a large spans some.
        return data | {
            "Snap": 0.55 < max(piece.width, piece.height) / self.job.options.square < 1.2
        }

    def _model(self, file: str, piece: Piece) -> tuple[str, str, str]:
        sizes = piece, self.per_mm, THICKNESS
        mesh = collider = self._added(file, "obj", meshes.obj_text(*sizes).encode())
        if piece.cells:
            collider = self._added(f"{file}-collider", "obj", meshes.collider_text(*sizes).encode())
        return mesh, self._url(file, meshes.texture(piece)), collider

    def _url(self, name: str, picture: Drawing) -> str:
        if picture not in self.urls:
            total = len(self.job.pieces)
            self.job.progress(_("Drawing pieces"), min(len(self.urls), total - 1), total)
            dpi = min(_DPI, _dpi(picture, _MOST_PIXELS))
            self.urls[picture] = self._added(name, "png", png_bytes(picture, dpi))
        return self.urls[picture]

    def _rules(self) -> str:
        title = _("{map}: Rules", map=named(self.job.board.name))
        return self._added("rules", "pdf", pdf_bytes(self.job.pages_of("rules"), title))

    def _added(self, name: str, suffix: str, data: bytes) -> str:
        """The program never fetches an address twice, so a changed file gets a new name."""
        path = f"{FOLDER}{name}-{sha256(data).hexdigest()[:8]}.{suffix}"
        self.assets[path] = data
        return f"{self.url}/{path}"


def _squared(drawing: Drawing, ground: Color) -> Drawing:
    side = max(drawing.width, drawing.height)
    shapes: list[Shape] = [Rect(-1, -1, side + 2, side + 2, ground)]
    shapes.append(Use(drawing, (side - drawing.width) / 2, (side - drawing.height) / 2))
    return Drawing(side, side, shapes)


def _dpi(drawing: Drawing, pixels: int) -> float:
    return pixels * 25.4 / max(drawing.width, drawing.height)
