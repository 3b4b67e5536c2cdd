"""Draws small pieces of killers, as apps and print have them, to cut sums and borders from."""

import math
from dataclasses import dataclass, field
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import CAPITAL, HEIGHT, Glyphs, Plane

# A board has SIZE cells a side, of CELL pixels each, within a margin of MARGIN pixels.
SIZE, CELL, MARGIN = 4, 64, 20
SIDE = SIZE * CELL + 2 * MARGIN
DIGITS = "123456789"
RAMP = np.linspace(-1, 1, SIDE, dtype=np.float32)
NO_CAGE = -1

Place = tuple[int, int]  # row and column
PLACES = [(row, column) for row in range(SIZE) for column in range(SIZE)]
STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]
# Each pair of neighbours, with the upper or the left one first.
BORDERS = [
    ((row, column), (row + down, column + right))
    for row, column in PLACES
    for down, right in STEPS[2:]
    if row + down < SIZE and column + right < SIZE
]


@dataclass
class Board:
    cages: dict[Place, int]
    sums: dict[Place, int] = field(default_factory=dict)
    is_outlined: bool = True  # or only colours show the cages
    marked: set[tuple[Place, Place]] = field(default_factory=set)  # by a dot, a line or a sign
    pixels: NDArray[np.uint8] = field(default_factory=lambda: np.zeros(0, np.uint8))


def random_cages(random: Random) -> dict[Place, int]:
    """Now and then some cells are in no cage."""
    cages: dict[Place, int] = {}
    uncaged = random.choice([0, 0, 0, 0, 0, 0, 0, 0.4, 0.7])
    for number, start in enumerate(random.sample(PLACES, len(PLACES))):
        name = NO_CAGE if random.random() < uncaged else number
        place = start
        for _ in range(random.choice([1, 2, 2, 3, 3, 4, 6])):
            if place in cages:
                break
            cages[place] = name
            around = [(place[0] + down, place[1] + right) for down, right in STEPS]
            free = [other for other in around if other in PLACES and other not in cages]
            place = random.choice(free or [start])
    return cages


def coverage(start: float, end: float) -> tuple[slice, Plane]:
    """The pixels that a span in cells touches, and how much of each it covers."""
    low, high = (min(max(MARGIN + at * CELL, 0), SIDE) for at in (start, end))
    pixels = np.arange(int(low), math.ceil(high), dtype=np.float32)
    shares = np.minimum(pixels + 1, high) - np.maximum(pixels, low)
    return slice(int(low), math.ceil(high)), shares


class Painter:
    """Lengths are in cells, from the board's top left corner. Clean paper is 1, and black is 0."""

    def __init__(self, glyphs: Glyphs, random: Random) -> None:
        self.glyphs, self.random, self.uniform = glyphs, random, random.uniform
        self.board = Board(random_cages(random), is_outlined=self.chance(0.88))
        self.image: Plane = np.ones((SIDE, SIDE), np.float32)
        self.papers = dict.fromkeys(PLACES, 1.0)
        self.inset = self.random.triangular(0.035, 0.17, 0.075)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def lay(self, rows: slice, columns: slice, cover: Plane, grey: float) -> None:
        part = self.image[rows, columns]
        part += (grey - part) * cover

    def rectangle(self, left: float, top: float, right: float, bottom: float, grey: float) -> None:
        (rows, down), (columns, across) = coverage(top, bottom), coverage(left, right)
        self.lay(rows, columns, down[:, None] * across, grey)

    def line(
        self,
        is_vertical: bool,
        at: float,
        span: tuple[float, float],
        pen: tuple[float, float],
        dashes: tuple[float, float] | None = None,
    ) -> None:
        """`pen` is a width and a grey. `dashes` is a period in pixels, and the share drawn."""
        (narrow, across), (long, along) = (
            coverage(at - pen[0] / 2, at + pen[0] / 2),
            coverage(*span),
        )
        if dashes:
            period, share = dashes
            phase = (np.arange(len(along), dtype=np.float32) + self.uniform(0, period)) % period
            along = along * np.clip(period * share / 2 + 0.5 - abs(phase - period / 2), 0, 1)
        if is_vertical:
            self.lay(long, narrow, along[:, None] * across, pen[1])
        else:
            self.lay(narrow, long, across[:, None] * along, pen[1])

    def text(self, glyph: Plane, x: float, y: float, height: float, grey: float) -> None:
        """About the point (x, y), with capitals `height` high."""
        scale = height * CELL / CAPITAL
        size = max(2, round(glyph.shape[1] * scale)), round(HEIGHT * scale)
        small = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
        left, top = round(MARGIN + x * CELL - size[0] / 2), round(MARGIN + y * CELL - size[1] / 2)
        self.lay(slice(top, top + size[1]), slice(left, left + size[0]), small, grey)

    def shades(self) -> None:
        """Cages in colours, and the highlight of a cursor's row and column."""
        if not self.board.is_outlined or self.chance(0.2):
            darkest = self.uniform(0.55, 0.9)
            greys = {cage: self.uniform(darkest, 1) for cage in self.board.cages.values()}
            self.papers = {place: greys[cage] for place, cage in self.board.cages.items()}
        if self.chance(0.3):
            row, column = self.random.choice(PLACES)
            dimming = self.uniform(0.7, 0.96)
            for place in PLACES:
                self.papers[place] *= dimming ** ((place[0] == row) + (place[1] == column))
        for (row, column), grey in self.papers.items():
            if grey < 1:
                self.rectangle(column, row, column + 1, row + 1, grey)

    def ruling(self) -> None:
        fine = self.uniform(0.008, 0.035), self.uniform(0, 0.92)
        bold = self.uniform(0.02, min(0.13, 1.5 * self.inset)), self.uniform(0, 0.5)
        if self.chance(0.06):  # tiles with gaps between them
            fine, bold = ((width, self.uniform(1.05, 1.25)) for width, _ in (fine, bold))
        for pen in fine, bold:
            for is_vertical in True, False:
                first = self.random.randrange(3)
                for at in range(first, SIZE + 1, 3) if pen is bold else range(SIZE + 1):
                    self.line(is_vertical, at, (-1, SIZE + 1), pen)

    def outlines(self) -> None:
        cages, inset = self.board.cages, self.inset
        pen = self.random.triangular(0.008, 0.042, 0.018), self.random.triangular(0, 0.75, 0)
        period = self.random.triangular(2.2, 18, 6)
        dashes = None if self.chance(0.1) else (period, self.uniform(0.4, 0.75))
        joins = self.chance(0.8)  # or each cell's piece of the outline stops short

        def reach(place: Place, side: Place, way: Place) -> float:
            """How far past the cell's corner the line along one side goes, in one direction."""
            beside = place[0] + way[0], place[1] + way[1]
            if not joins or cages.get(beside) != cages[place]:
                return -inset
            is_inner = cages.get((beside[0] + side[0], beside[1] + side[1])) == cages[place]
            return inset if is_inner else 0

        for place, cage in cages.items():
            for side in STEPS:
                if cage in (NO_CAGE, cages.get((place[0] + side[0], place[1] + side[1]))):
                    continue
                is_vertical = side[0] == 0
                along, across = place if is_vertical else place[::-1]
                back, forth = ((-1, 0), (1, 0)) if is_vertical else ((0, -1), (0, 1))
                span = along - reach(place, side, back), along + 1 + reach(place, side, forth)
                at = across + 0.5 + sum(side) * (0.5 - inset)
                self.line(is_vertical, at, span, pen, dashes)

    def number(self, value: int) -> Plane:
        font = self.glyphs.font(self.random)
        parts = []
        for digit in str(value):
            gap = self.random.randint(1, 4) + (digit == "1") * self.random.choice([0, 0, 2, 5])
            parts.append(np.pad(font[digit], ((0, 0), (gap // 2, gap - gap // 2))))
        glyph = np.hstack(parts)
        return cv2.resize(glyph, None, fx=self.random.triangular(0.75, 1.2, 1), fy=1)

    def sum(self, place: Place) -> None:
        value = self.random.randint(
            *self.random.choices([(1, 9), (10, 45), (46, 99)], [5, 14, 1])[0]
        )
        self.board.sums[place] = value
        glyph, height = self.number(value), self.random.triangular(0.095, 0.29, 0.15)
        if self.chance(0.45):  # inside the outline
            left, top = (self.inset + self.uniform(0.015, 0.07) for _ in range(2))
        else:
            left, top = (self.uniform(0.01, self.inset + 0.04) for _ in range(2))
        height = min(height, 0.41 - top, (0.54 - left) * CAPITAL / glyph.shape[1])
        width = glyph.shape[1] * height / CAPITAL
        x, y = place[1] + left, place[0] + top
        if self.chance(0.8) and min(left, top) < self.inset + 0.015:  # a gap in the outline
            pad = self.uniform(0.005, 0.05)
            corner = max(x - pad, place[1] + 0.02), max(y - pad, place[0] + 0.02)
            self.rectangle(*corner, x + width + pad, y + height + pad, self.papers[place])
        grey = self.uniform(0.2, 0.55) if self.chance(0.25) else self.uniform(0, 0.2)
        ink = grey * self.papers[place]
        if self.chance(0.06):  # light on a dark label
            pad = self.uniform(0.015, 0.05)
            self.rectangle(x - pad, y - pad, x + width + pad, y + height + pad, ink)
            ink = 1
        self.text(glyph, x + width / 2, y + height / 2, height, ink)

    def play(self, place: Place, by_hand: bool) -> None:
        """A value, or pencil marks, which keep clear of a sum."""
        font, grey = self.glyphs.font(self.random), self.uniform(0, 0.55)
        row, column = place

        def glyph(digit: str) -> Plane:
            return self.glyphs.written(digit, self.random) if by_hand else font[digit]

        if self.chance(0.6):
            x, y = (self.random.gauss(middle, 0.05 if by_hand else 0.02) for middle in (0.51, 0.54))
            height = self.uniform(0.28, 0.56 if place in self.board.sums else 0.68)
            self.text(glyph(self.random.choice(DIGITS)), column + x, row + y, height, grey)
            return
        step, height = self.uniform(0.19, 0.29), self.uniform(0.11, 0.19)
        for i in self.random.sample(range(9), self.random.choice([1, 2, 3, 5, 9])):
            x, y = 0.5 + (i % 3 - 1) * step, 0.53 + (i // 3 - 1) * step
            if i or place not in self.board.sums:
                self.text(glyph(DIGITS[i]), column + x, row + y, height, grey)

    def cursor(self) -> None:
        row, column = self.random.choice(PLACES)
        pen = self.uniform(0.03, 0.08), self.uniform(0.3, 0.75)
        inset = self.uniform(0, pen[0] / 2)
        for at in inset, 1 - inset:
            self.line(True, column + at, (row, row + 1), pen)
            self.line(False, row + at, (column, column + 1), pen)

    def constraint(self) -> None:
        """What other kinds of puzzle put on a border: a line across it, a dot or a letter."""
        border = (row, column), (other_row, other_column) = self.random.choice(BORDERS)
        self.board.marked.add(border)
        x, y = (column + other_column + 1) / 2, (row + other_row + 1) / 2
        kind = self.random.randrange(4)
        if kind < 2:
            is_vertical = column == other_column
            across, along = (x, y) if is_vertical else (y, x)
            pen = self.random.triangular(0.025, 0.36, 0.05), self.uniform(0.3, 0.85)
            self.line(is_vertical, across, (along - 0.5, along + 0.5), pen)
            return
        centre = round(MARGIN + x * CELL), round(MARGIN + y * CELL)
        radius = self.random.randint(5, 11)
        cv2.circle(self.image, centre, radius, float(kind == 3 or self.chance(0.5)), -1)
        if kind == 2:
            cv2.circle(self.image, centre, radius, 0, self.random.randint(1, 2))
            return
        top, bottom = centre[1] - radius + 1, centre[1] + radius - 1
        is_cross = self.chance(0.5)
        for way in -1, 1:
            spread = round(way * 0.7 * radius)
            ends = (centre[0] + spread, top), (centre[0] - spread * is_cross, bottom)
            cv2.line(self.image, *ends, 0, 2)

    def paint(self) -> None:
        self.shades()
        self.ruling()
        if self.chance(0.3):
            for _ in range(4):
                self.constraint()
        if self.chance(0.15):
            self.cursor()
        if self.chance(0.06):  # a diagonal
            x = self.random.choice([0, SIDE])
            cv2.line(self.image, (x, 0), (SIDE - x, SIDE), self.uniform(0, 0.7), 1)
        if self.board.is_outlined:
            self.outlines()
        firsts = {self.board.cages[place]: place for place in reversed(PLACES)}
        for cage, place in firsts.items():
            if cage != NO_CAGE:
                self.sum(place)
        share, by_hand = self.random.choice([0, 0.2, 0.5, 0.9]), self.chance(0.2)
        for place in PLACES:
            if self.chance(share):
                self.play(place, by_hand)

    def photographed(self, grain: np.random.Generator) -> NDArray[np.uint8]:
        uniform, is_screen = self.uniform, self.chance(0.55)
        contrast = uniform(0.6, 1) if is_screen else uniform(0.35, 0.9)
        image = (1 - contrast * (1 - self.image)) * uniform(190 if is_screen else 90, 250)
        if not is_screen:
            angle = uniform(0, math.tau)
            across = RAMP * math.cos(angle) + RAMP[:, None] * math.sin(angle) + uniform(-0.7, 0.7)
            image *= 1 - uniform(0, 0.25) * (1 + np.tanh(across * uniform(1, 20)))
        blur = uniform(0.2, 0.6) if is_screen else self.random.triangular(0.4, 1.6, 0.6)
        image = cv2.GaussianBlur(image, (0, 0), blur)
        if self.chance(0.2):  # sharpening
            image += uniform(0.3, 1) * (image - cv2.GaussianBlur(image, (0, 0), 1.5))
        side = round(SIDE * uniform(0.55, 1)) if self.chance(0.6) else SIDE
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
        noise = uniform(0, 0.012 if is_screen else 0.04) * contrast * float(image.mean())
        image += grain.standard_normal((side, side), np.float32) * noise
        pixels = np.clip(image, 0, 255).astype(np.uint8)
        if self.chance(0.5):
            quality = [cv2.IMWRITE_JPEG_QUALITY, self.random.randint(45, 90)]
            pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_GRAYSCALE)
        return cv2.resize(pixels, (SIDE, SIDE))


def draw_boards(glyphs: Glyphs, count: int, seed: int) -> list[Board]:
    random, grain = Random(seed), np.random.default_rng(seed)
    boards = []
    for _ in range(count):
        painter = Painter(glyphs, random)
        painter.paint()
        painter.board.pixels = painter.photographed(grain)
        boards.append(painter.board)
    return boards
