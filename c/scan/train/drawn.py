"""Draws cells as cameras and screens show them, each with what the network should say of it."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import CAPITAL, HEIGHT, SYMBOLS, Glyphs, Plane, pixelated, slashed

# A tile is a cell with a margin, so that training can crop it a little off.
CELL, MARGIN = 48, 6
TILE = CELL + 2 * MARGIN
DIGITS = "123456789"
SHARES = [{"": 30.0, "0": 2.2}.get(s, 4.5 if s in list(DIGITS) else 1.1) for s in SYMBOLS]
RAMP = np.linspace(-1, 1, TILE, dtype=np.float32)


@dataclass
class Tile:
    pixels: NDArray[np.uint8]
    contrast: float  # of the boldest symbols in its grid
    symbol: int
    written: float  # 1 by hand, 0 in type, NaN if unknown or blank


class Cell:
    """Ink on a tile. Lengths are in cells, from the cell's top left corner."""

    def __init__(self, glyphs: Glyphs, random: Random) -> None:
        self.glyphs, self.random = glyphs, random
        self.font = glyphs.font(random)
        self.ink: Plane = np.zeros((TILE, TILE), np.float32)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def put(
        self, glyph: Plane, x: float, y: float, height: float, ink: float, slant: float = 0
    ) -> None:
        scale = height * CELL / CAPITAL
        stretch = self.random.triangular(0.62, 1.25, 1)
        width = min(glyph.shape[1] * scale * stretch, 0.86 * CELL)
        size = max(2, round(width)), round(HEIGHT * scale)
        small = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
        shear, turn = self.random.gauss(-slant / 2, slant), self.random.gauss(0, slant / 2)
        left = MARGIN + x * CELL - (size[0] + shear * size[1]) / 2
        top = MARGIN + y * CELL - (size[1] + turn * size[0]) / 2
        placed = cv2.warpAffine(small, np.array([[1, shear, left], [turn, 1, top]]), (TILE, TILE))
        np.maximum(self.ink, placed * ink, out=self.ink)

    def digit(self, written: bool) -> Plane:
        digit = self.random.choice(DIGITS)
        return self.glyphs.written(digit, self.random) if written else self.font[digit]

    def value(self, symbol: str, written: bool) -> None:
        uniform, gauss = self.random.uniform, self.random.gauss
        if written:
            glyph = self.glyphs.written(symbol, self.random)
            x, y = gauss(0.5, 0.06), gauss(0.52, 0.045)
            if self.chance(0.15):  # up against a line
                x = uniform(0.24, 0.76)
            ink = uniform(0.16, 0.4) if self.chance(0.2) else uniform(0.35, 1)
            self.put(glyph, x, y, self.random.triangular(0.36, 0.92, 0.58), ink, 0.14)
            return
        glyph = self.font[symbol]
        if symbol == "0" and self.chance(0.35):
            glyph = slashed(glyph, self.random)
        if self.chance(0.04):
            glyph = pixelated(glyph, self.random)
        elif self.chance(0.2):  # ink that spread
            glyph = np.minimum(cv2.GaussianBlur(np.pad(glyph, 1), (0, 0), 0.8) * 1.8, 1)[1:-1]
        height = self.random.triangular(0.29, 0.85, 0.48)
        ink = uniform(0.4, 1) if self.chance(0.25) else 1
        astray = 0.08 if self.chance(0.15) else 0.03
        x, y = gauss(0.5, astray), gauss(0.5, astray)
        self.put(glyph, x, y, height, ink, 0.12 * self.chance(0.1))

    def marks(self, written: bool, count: int) -> None:
        """In a row along the top, through the middle or along the bottom."""
        uniform = self.random.uniform
        y = self.random.choice([0.22, 0.22, 0.28, 0.5, 0.8])
        tallest = 0.27 if not written or (y == 0.5 and count == 1) else 0.42 if count < 4 else 0.3
        height, ink = uniform(0.17, tallest), uniform(0.4, 1)
        step = min(height * uniform(0.65, 0.9), 0.85 / count)
        first = uniform(0.06 + step / 2, 0.94 - step * (count - 0.5))
        for i in range(count):
            self.put(self.digit(written), first + i * step, y, height, ink, 0.1 * written)

    def keypad(self, written: bool, zoom: float) -> None:
        """Each mark in a place of its own."""
        across = 4 if self.chance(0.15) else 3
        height, ink = self.random.uniform(0.45, 0.85) / across, self.random.uniform(0.4, 1)
        step = zoom * self.random.uniform(0.72, 1) / across
        count = self.random.choice([1, 2, 2, 3, 4, 6, 8, across**2])
        for place in self.random.sample(range(across**2), count):
            x, y = (0.5 + (i - (across - 1) / 2) * step for i in (place % across, place // across))
            glyph = self.digit(True) if written else self.font[SYMBOLS[place + 2]]
            self.put(glyph, x, y, height, ink, 0.1 * (written or self.chance(0.15)))

    def ghost(self) -> None:
        """Print that shows through the page, or a digit that was rubbed out."""
        uniform = self.random.uniform
        if self.chance(0.25):
            glyph, ink = self.digit(True), uniform(0.03, 0.11)
        else:
            mirrored = np.pad(self.digit(False)[:, ::-1], ((0, 0), (4, 4)))
            glyph, ink = cv2.GaussianBlur(mirrored, (0, 0), uniform(0.5, 2.5)), uniform(0.03, 0.26)
        self.put(glyph, uniform(0.15, 0.85), uniform(0.25, 0.75), uniform(0.3, 0.8), ink)

    def sides(self, inset: float, width: float, ink: float, side: int, dash: int = 0) -> None:
        """A line along the top (0), the left (1), the bottom (2) or the right (3)."""
        middle = MARGIN + CELL * (inset if side < 2 else 1 - inset) - 0.5
        across = np.clip(width * CELL / 2 + 0.5 - abs(np.arange(TILE) - middle), 0, 1) * ink
        reach = 1 - 2 * inset + width if inset > 0.035 else math.inf
        along = abs(RAMP) * TILE / CELL < reach
        if dash:
            along &= (np.arange(TILE) + self.random.randrange(9)) % dash < dash * 0.6
        line = np.outer(along, across) if side % 2 else np.outer(across, along)
        np.maximum(self.ink, line, out=self.ink, casting="same_kind")

    def borders(self) -> None:
        uniform = self.random.uniform
        thin, thick = (
            (uniform(0.01, 0.05), uniform(0.1, 1)),
            (uniform(0.04, 0.16), uniform(0.6, 1.2)),
        )
        for side in range(4):
            if not self.chance(0.03):
                self.sides(uniform(-0.02, 0.02), *(thick if self.chance(0.3) else thin), side)

    def cage(self) -> None:
        uniform = self.random.uniform
        line = uniform(0.05, 0.16), uniform(0.012, 0.035), uniform(0.5, 1)
        dash = self.random.randint(3, 8)
        for side in self.random.sample(range(4), self.random.choice([2, 3, 3])):
            self.sides(*line, side, dash)
        if self.chance(0.45):
            height, left, top = uniform(0.12, 0.28), uniform(0.1, 0.25), uniform(0.04, 0.17)
            for i in range(self.random.choice([1, 2, 2])):
                self.put(self.digit(False), left + 0.7 * height * i, top + height / 2, height, 1)

    def ornament(self) -> None:
        """What else a cell may hold: a cursor, a ring, a diagonal or a speck."""
        uniform, kind = self.random.uniform, self.random.choice([0, 1, 2, 2, 3])
        ink, layer = uniform(0.2, 1), np.zeros((TILE, TILE), np.uint8)
        if kind == 0:
            frame = uniform(0.04, 0.08), uniform(0.03, 0.1), ink
            for side in range(4):
                self.sides(*frame, side)
        elif kind == 1:
            cv2.circle(layer, (TILE // 2,) * 2, self.random.randint(19, 23), 255, 1, cv2.LINE_AA)
        elif kind == 2:
            for x in self.random.choice([[0], [TILE], [0], [TILE], [0, TILE]]):
                cv2.line(layer, (x, 0), (TILE - x, TILE), 230, 1, cv2.LINE_AA)
            if self.chance(0.3):  # dashed
                layer[np.arange(TILE) % 6 < 2] = 0
        else:
            spot = self.random.randrange(TILE), self.random.randrange(TILE)
            cv2.circle(layer, spot, self.random.randint(1, 2), 255, -1, cv2.LINE_AA)
        np.maximum(self.ink, layer * np.float32(ink / 255), out=self.ink)

    def on_paper(self, contrast: float) -> Plane:
        """Brightness, where clean paper is 1."""
        uniform = self.random.uniform
        if not self.chance(0.25):
            return 1 - np.minimum(self.ink * contrast, 1)
        reach = CELL / TILE * uniform(0.85, 1)
        round_ = self.chance(0.25)
        edge = (
            np.hypot(RAMP, RAMP[:, None]) if round_ else np.maximum(abs(RAMP), abs(RAMP[:, None]))
        )
        inside = np.clip((reach - edge) * TILE / 2, 0, 1)
        if self.chance(0.3):  # light on a dark highlight
            shade, ink = uniform(0.15, 0.7), np.minimum(self.ink, 1)
            return np.asarray(
                inside * (shade + (1 - shade) * ink) + (1 - inside) * (1 - ink * contrast)
            )
        tint = 1 - uniform(0.05, 0.5) * (inside if round_ or self.chance(0.6) else 1 - inside)
        return np.asarray(tint * (1 - np.minimum(self.ink * contrast, 1)))


def photographed(cell: Cell, grain: np.random.Generator) -> tuple[NDArray[np.uint8], float]:
    """The pixels, and the contrast that a bold stroke keeps among them."""
    uniform, screen = cell.random.uniform, cell.chance(0.3)
    contrast = uniform(0.6, 1) if screen else uniform(0.3, 0.9)
    image = cell.on_paper(contrast).astype(np.float32) * uniform(200 if screen else 80, 255)
    blur = uniform(0.2, 0.9) if screen else cell.random.triangular(0.4, 3.1, 0.6)
    if not screen and cell.chance(0.35):  # the edge of a shadow
        angle, sharpness = uniform(0, math.tau), uniform(0.5, 8)
        across = RAMP * math.cos(angle) + RAMP[:, None] * math.sin(angle) + uniform(-0.7, 0.7)
        image *= 1 - uniform(0, 0.25) * (1 + np.tanh(across * sharpness))
    image = cv2.GaussianBlur(
        image, (0, 0), blur * uniform(0.7, 1.2), sigmaY=blur * uniform(0.7, 1.2)
    )
    if cell.chance(0.2):  # a camera's sharpening
        image += uniform(0.3, 1) * (image - cv2.GaussianBlur(image, (0, 0), 2))
    side = cell.random.randint(17, TILE) if cell.chance(0.5) else TILE
    kept = math.erf(1.5 / math.hypot(blur, 0.4 * TILE / side))
    noise = uniform(0, 0.01 if screen else 0.06) * contrast * kept * float(image.mean())
    image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
    image += grain.standard_normal((side, side), np.float32) * noise
    pixels = np.clip(image, 0, 255).astype(np.uint8)
    if cell.chance(0.3):
        quality = [cv2.IMWRITE_JPEG_QUALITY, cell.random.randint(35, 85)]
        pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_GRAYSCALE)
    return cv2.resize(pixels, (TILE, TILE)), contrast * kept


def draw_tile(glyphs: Glyphs, random: Random, grain: np.random.Generator) -> Tile:
    cell = Cell(glyphs, random)
    symbol = random.choices(SYMBOLS, SHARES)[0]
    written = cell.chance(0.45 if symbol in DIGITS else 0.25 if symbol in "0ABCDEFG" else 0)
    # Where symbols are small, the scanner looks at the middle of each cell alone.
    zoom = random.uniform(1.1, 1.7) if not written and cell.chance(0.15) else 1
    if symbol:
        cell.value(symbol, written)
        if written and cell.chance(0.1):  # a mark that was left beside the entry
            x, height = random.choice([0.15, 0.85]), random.uniform(0.15, 0.25)
            cell.put(cell.digit(True), x, 0.18, height, random.uniform(0.2, 0.7), 0.1)
    elif cell.chance(0.3):
        cell.keypad(written and cell.chance(0.5), zoom)
    elif cell.chance(0.5):
        for _ in range(random.choice([1, 1, 1, 2])):
            cell.marks(written, random.choice([1, 2, 2, 3, 4]))
    if cell.chance(0.25):
        cell.ghost()
    if cell.chance(0.12):
        cell.cage()
    elif cell.chance(0.15):
        cell.ornament()
    if zoom == 1:
        cell.borders()
    pixels, contrast = photographed(cell, grain)
    return Tile(pixels, contrast, SYMBOLS.index(symbol), written if symbol else math.nan)


def draw_tiles(glyphs: Glyphs, count: int, seed: int) -> list[Tile]:
    random, grain = Random(seed), np.random.default_rng(seed)
    return [draw_tile(glyphs, random, grain) for _ in range(count)]
