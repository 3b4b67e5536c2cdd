"""Trains the network that names the symbol in a cell."""

from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from drawn import MARGIN, Tile
from fit import Pool, cropped, fit
from glyphs import SYMBOLS
from network import Layer, Network

SHAPE = (32, 32)
WRITTEN, UPRIGHT = len(SYMBOLS), len(SYMBOLS) + 1
LAYERS = [
    Layer(16, (5, 5), stride=2, padding=2),
    Layer(32, (4, 4), stride=2, padding=1),
    Layer(32, (3, 3), padding=1),
    Layer(48, (3, 3), padding=1, pooled=True),
    Layer(64, (3, 3)),
    Layer(64, (2, 2)),
    Layer(48, (1, 1)),
]
STEPS = 15_000
DRAWN_IN_BATCH, PHOTOS_IN_BATCH = 148, 44
TURNED = 16  # cells of each batch that lie on their side or upside down


def ink_of(cells: Tensor) -> tuple[Tensor, Tensor]:
    """Darkness against each cell's own paper, and its peak away from the borders."""
    paper = cells[:, :, 4:28:2, 4:28:2].flatten(1).median(1).values.view(-1, 1, 1, 1)
    ink = (paper - cells) / (paper + 16)
    return ink, ink[:, :, 7:25, 7:25].abs().amax((1, 2, 3), keepdim=True)


def normalised(cells: Tensor, contrast: Tensor) -> Tensor:
    """As in c/scan/read/crop.c: faint cells are strengthened, but stay fainter than bold ones."""
    ink, peak = ink_of(cells)
    contrast = contrast.view(-1, 1, 1, 1)
    return (ink / (contrast * torch.maximum(peak, contrast / 4)).sqrt()).clamp(-1.5, 1.5)


def loss_of(outputs: Tensor, facts: Tensor) -> Tensor:
    """The first TURNED cells teach only which way is up."""
    binary = functional.binary_cross_entropy_with_logits
    _, symbol, written = facts.T
    upright = torch.arange(len(facts)) >= TURNED
    inked, known = symbol > 0, upright & ~written.isnan()
    classes = outputs[upright, : len(SYMBOLS)]
    return (
        functional.cross_entropy(classes, symbol[upright].long(), label_smoothing=0.002)
        + 0.3 * binary(outputs[known, WRITTEN], written[known])
        + 0.3 * binary(outputs[inked, UPRIGHT], upright[inked].float())
    )


def pool_of(tiles: list[Tile]) -> Pool:
    facts = [(tile.contrast, tile.symbol, tile.written) for tile in tiles]
    return Pool([tile.pixels for tile in tiles], facts)


def train_cells(drawn: Pool, photos: Pool, random: Random) -> Network:
    def next_batch() -> tuple[Tensor, Tensor]:
        samples = drawn.sample(DRAWN_IN_BATCH), photos.sample(PHOTOS_IN_BATCH)
        order = torch.randperm(DRAWN_IN_BATCH + PHOTOS_IN_BATCH)
        tiles, facts = (torch.cat(part)[order] for part in zip(*samples, strict=True))
        contrast = facts[:, 0] * (torch.randn(len(facts)) * 0.2).exp()
        cells = normalised(cropped(tiles, MARGIN, SHAPE, 1), contrast)
        cells[:TURNED] = cells[:TURNED].rot90(random.randint(1, 3), (2, 3))
        return cells, facts

    return fit(Network(*SHAPE, LAYERS), STEPS, next_batch, loss_of)
