"""The shapes that drawn cells are made of: type, and handwriting from three sources."""

from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Plane = NDArray[np.float32]

# The network's classes, in the order of c/scan/read/network.h. The first is a cell with no value.
SYMBOLS = ["", *(str(number) for number in range(17)), *"ABCDEFGHIJKLMNOP", *"abcdefg"]

# A glyph is ink from 0 to 1, HEIGHT high, with capitals CAPITAL high about its middle.
HEIGHT, CAPITAL = 56, 32

# Pen strokes in a box of 10 by 10, in the forms that schools in Europe teach and MNIST lacks.
# A stroke is a spline through its points; a repeated point makes a corner.
STROKES = {
    "1": [
        "5,0 5,10",
        "2,4 6,0 6,0 6,10",
        "1,7 6,0 6,0 7,10",
        "3,2 5,0 5,0 5,10|2,10 8,10",
        "2,3 5,0 5,0 5,10|1,10 9,10",
        "1,5 5,0 5,0 6,10|2,10 9,9",
        "1,5 4,4 7,0 7,0 6,10",
    ],
    "2": [
        "2,2 5,0 8,2 6,6 2,10 2,10 9,10",
        "2,2 5,0 7,3 5,8 2,10 1,8 4,8 9,10",
        "2,1 5,0 7,1 2,9 3,10 9,9",
    ],
    "3": [
        "2,1 5,0 7,2 4,5 4,5 8,7 5,10 2,9",
        "2,0 8,0 8,0 4,4 4,4 8,6 6,10 2,9",
        "3,1 6,0 7,2 4,4 4,4 7,5 7,8 2,10",
    ],
    "4": [
        "6,0 1,7 1,7 9,7|6,0 6,10",
        "4,0 1,7 1,7 9,7|6,4 6,10",
        "2,0 2,4 4,5 8,4|8,0 7,10",
        "4,0 2,5 3,7 9,6|6,4 5,10",
    ],
    "5": [
        "8,0 3,0 3,0 2,4 2,4 6,4 8,7 5,10 2,9",
        "3,0 3,4 3,4 7,5 7,9 2,10|3,1 9,0",
        "8,0 4,1 3,3 7,6 6,9 2,10",
    ],
    "6": [
        "7,0 3,3 2,8 5,10 8,7 5,5 2,7",
        "6,0 3,4 3,9 6,10 8,7 6,6 4,9",
        "8,1 5,0 2,5 4,10 8,8 6,5 3,6",
    ],
    "7": [
        "1,0 8,0 8,0 4,10",
        "1,0 8,0 8,0 4,10|3,5 9,5",
        "2,2 2,0 2,0 8,0 8,0 6,10|4,5 9,5",
        "1,1 5,1 8,0 8,0 6,5 5,10|2,6 9,5",
        "2,0 3,2 7,0 7,0 6,10|3,6 9,5",
        "1,1 7,0 7,0 7,4 6,10",
        "1,0 3,3 5,2 6,0 6,0 6,10|3,7 9,7",
    ],
    "8": [
        "7,1 5,0 2,2 5,5 8,8 5,10 2,8 5,5 8,1",
        "5,4 3,2 5,0 7,2 5,4 2,7 5,10 8,7 5,4",
        "6,0 3,1 4,4 7,7 5,10 3,8 5,4 8,0",
    ],
    "9": [
        "8,1 5,0 2,3 4,5 8,2 8,2 7,10",
        "8,1 5,0 2,2 4,5 8,2 8,2 8,7 5,10 2,9",
        "7,2 5,0 2,2 4,4 7,2 7,2 6,7 3,10",
    ],
    "0": ["5,0 2,3 2,8 5,10 8,7 8,2 4,0", "6,0 3,2 2,7 4,10 7,8 8,3 6,0|9,0 1,10"],
    "A": ["1,10 5,0 5,0 9,10|3,6 8,6", "2,10 3,3 5,0 7,3 8,10|1,6 8,5"],
    "B": [
        "2,0 2,10|2,0 6,0 7,2 3,5 3,5 8,6 7,9 2,10",
        "3,1 2,10|1,2 5,0 8,2 4,5 4,5 8,7 6,10 3,9",
    ],
    "C": ["8,2 6,0 2,3 2,8 5,10 9,8", "7,0 3,2 2,7 4,10 8,9"],
    "D": ["2,0 2,10|2,0 6,1 9,5 6,9 2,10", "3,1 3,10|1,1 6,1 8,5 6,9 1,10"],
    "E": ["8,0 2,0 2,0 2,10 2,10 8,10|2,5 7,5", "3,0 2,9 3,10 8,9|2,1 8,0|2,5 7,4"],
    "F": ["8,0 3,0 3,0 3,10|3,5 7,5", "3,0 2,10|2,1 9,0|1,5 7,4"],
    "G": ["8,1 5,0 2,4 3,9 7,9 8,6 8,6 5,6", "7,0 3,2 2,8 5,9 8,5|5,5 9,5 9,5 8,10"],
}


def trimmed(glyph: Plane) -> Plane:
    """Without the empty columns on either side."""
    columns = np.flatnonzero(glyph.max(axis=0) > 0.1)
    return glyph[:, columns[0] : columns[-1] + 1]


def typeface(file: Path) -> dict[str, Plane]:
    """Every symbol in one font."""
    _, top, _, bottom = ImageFont.truetype(file, 100).getbbox("H")
    font = ImageFont.truetype(file, 100 * CAPITAL / (bottom - top))
    glyphs = {}
    for symbol in SYMBOLS[1:]:
        sheet = Image.new("L", (3 * HEIGHT, HEIGHT))
        ImageDraw.Draw(sheet).text((HEIGHT / 2, (HEIGHT + CAPITAL) / 2), symbol, 255, font, "ls")
        glyphs[symbol] = trimmed((np.asarray(sheet) / 255).astype(np.float32))
    return glyphs


def families(fonts: Path, use: str) -> list[list[dict[str, Plane]]]:
    """Those that fonts.txt lists for a use, each as often as its share says."""
    found = []
    for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
        if not line.startswith(use):
            continue
        _use, share, package, _licence, *patterns = line.split()
        files = sorted(file for pattern in patterns for file in fonts.rglob(pattern))
        if not files:
            raise FileNotFoundError(f"{fonts} lacks the fonts of {package}")
        found += [[typeface(file) for file in files]] * int(share)
    return found


def spline(points: Plane) -> Plane:
    """Six points on each span of the Catmull-Rom curve."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[i : len(padded) - 3 + i, None] for i in range(4))
    t = np.linspace(0, 1, 6)[:, None]
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.asarray(curve.reshape(-1, 2), np.float32)


def penned(symbol: str, random: Random) -> Plane:
    """One of STROKES, by an unsteady hand."""
    sheet = np.zeros((HEIGHT, HEIGHT), np.uint8)
    tremor, width = random.uniform(0.2, 0.55), random.choice([1, 1, 2, 2, 3])
    moved: dict[str, list[float]] = {}
    for stroke in random.choice(STROKES[symbol]).split("|"):
        for point in stroke.split():
            moved.setdefault(point, [random.gauss(int(x), tremor) for x in point.split(",")])
        points = np.array([moved[point] for point in stroke.split()], np.float32)
        path = (spline(points) - 5) * (CAPITAL / 10) + HEIGHT / 2
        cv2.polylines(sheet, [(path * 16).astype(np.int32)], False, 255, width, cv2.LINE_AA, 4)
    return trimmed((sheet / 255).astype(np.float32))


def slashed(zero: Plane, random: Random) -> Plane:
    """With a stroke or a dot inside, as programmers' fonts have it."""
    width = zero.shape[1]
    weight = max(1, round(float(zero[HEIGHT // 2].sum()) / 2 * random.uniform(0.6, 1)))
    across, down = random.choice([(0.3 * width, 9), (0.4 * width, 13), (0.25 * width, 5), (0, 2)])
    ends = [(round(width / 2 + way * across), HEIGHT // 2 - way * down) for way in (-1, 1)]
    stroke = cv2.line(np.zeros(zero.shape, np.uint8), *ends, 255, weight, cv2.LINE_AA)
    return np.maximum(zero, stroke / np.float32(255))


def pixelated(glyph: Plane, random: Random) -> Plane:
    """As a bitmap font would have it."""
    height, width = glyph.shape
    block = random.uniform(2.2, 3.8)
    size = max(2, round(width / block)), round(height / block)
    coarse = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
    bits = (coarse > 0.4 * coarse.max()).astype(np.float32)
    return cv2.resize(bits, (width, height), interpolation=cv2.INTER_NEAREST)


class Glyphs:
    """`digits` is a sheet with a row of MNIST tiles for each digit."""

    def __init__(self, fonts: Path, digits: Path) -> None:
        self.printed, self.scripts = families(fonts, "print"), families(fonts, "hand")
        sheet = np.asarray(Image.open(digits).convert("L"), np.float32) / 255
        self.mnist = sheet.reshape(10, 28, -1, 28).swapaxes(1, 2)

    def font(self, random: Random) -> dict[str, Plane]:
        return random.choice(random.choice(self.printed))

    def written(self, symbol: str, random: Random) -> Plane:
        source = random.random()
        if symbol not in STROKES or source < 0.2:
            return random.choice(random.choice(self.scripts))[symbol]
        if source < 0.55 or not symbol.isdigit():
            return penned(symbol, random)
        tile = self.mnist[int(symbol), random.randrange(self.mnist.shape[1])]
        large = cv2.GaussianBlur(cv2.resize(tile, (44, 44)), (0, 0), 1)
        # MNIST's pens are broad: keep the core of each stroke.
        crest = cv2.dilate(large, np.ones((5, 5), np.uint8))
        cut = random.uniform(0.4, 0.8)
        core = np.clip((large / np.maximum(crest, 0.6 * large.max()) - cut) / (0.97 - cut), 0, 1)
        return trimmed(np.pad(core, 6).astype(np.float32))
