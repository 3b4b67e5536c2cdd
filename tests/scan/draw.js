// Draws puzzles and photographs them, with no browser and none of the scanner's code. The symbols
// come from specimens.png, which c/scan/train/specimens.py sets in fonts that training never sees.

import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { seeded } from '../support/random.js';

const sheet = PNG.sync.read(readFileSync(new URL('specimens.png', import.meta.url)));
const SYMBOLS = [...Array(17).keys(), ...'ABCDEFGHIJKLMNOPabcdefg'].map(String);
const GLYPH = { width: 64, height: 56, capital: 32 };

export const FONTS = sheet.height / GLYPH.height;

/** The path of a pen through each digit from 1: x and y in turn, from 0 to 9. */
const PENNED = [
  '325059',
  '2240617329398998',
  '21507244766839',
  '40160786745259',
  '8030245577593918',
  '6033274968563627',
  '20707339',
  '714022546749275472',
  '7140223454727159',
].map((path) => path.match(/../g));

export function blankImage(width, height, colour = [255, 255, 255]) {
  const data = new Uint8ClampedArray(4 * width * height);
  new Uint32Array(data.buffer).fill(new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0]);
  return { width, height, data };
}

function sample({ width, data }, x, y, channel) {
  const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const [u, v, at] = [x - 0.5 - left, y - 0.5 - top, 4 * (top * width + left) + channel];
  const upper = data[at] * (1 - u) + data[at + 4] * u;
  return upper * (1 - v) + (data[at + 4 * width] * (1 - u) + data[at + 4 * width + 4] * u) * v;
}

/** Lays a colour on a rectangle, as thickly as `cover` says at each point. */
export function paint({ width, height, data }, [left, top, wide, high], colour, cover = () => 1) {
  const overlap = (pixel, from, length) =>
    Math.min(pixel + 1, from + length) - Math.max(pixel, from);
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, top + high); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, left + wide); x++) {
      const share = overlap(x, left, wide) * overlap(y, top, high) * cover(x + 0.5, y + 0.5);
      for (let k = 0, at = 4 * (y * width + x); k < 3; k++, at++) {
        data[at] += (colour[k] - data[at]) * share;
      }
    }
  }
}

/** A symbol about the point (x, y), with capitals `height` high. `bold` widens its strokes. */
export function write(image, symbol, { x, y, height, font = 0, ink = [0, 0, 0], bold = false }) {
  if (bold) {
    for (const [dx, dy] of [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ]) {
      const place = { x: x + 0.03 * height * dx, y: y + 0.015 * height * dy };
      write(image, symbol, { ...place, height, font, ink });
    }
    return;
  }
  const column = SYMBOLS.indexOf(`${symbol}`);
  const scale = GLYPH.capital / height;
  const at = (u, v) => {
    const [across, down] = [(u - x) * scale, (v - y) * scale];
    if (Math.abs(across) > GLYPH.width / 2 - 1 || Math.abs(down) > GLYPH.height / 2 - 1) return 0;
    return sample(
      sheet,
      (column + 0.5) * GLYPH.width + across,
      (font + 0.5) * GLYPH.height + down,
      0,
    );
  };
  const cover = (u, v) =>
    (at(u - 0.25, v - 0.25) +
      at(u + 0.25, v - 0.25) +
      at(u - 0.25, v + 0.25) +
      at(u + 0.25, v + 0.25)) /
    1020;
  paint(image, [x - height, y - height, 2 * height, 2 * height], ink, cover);
}

function pen(image, digit, { x, y, height, ink }) {
  const points = PENNED[digit - 1].map((pair) => [...pair].map((k) => ((k - 4.5) * height) / 9));
  for (let i = 1; i < points.length; i++) {
    for (let t = 0; t < 1; t += 1 / height) {
      const [dx, dy] = points[i - 1].map((k, axis) => k + t * (points[i][axis] - k));
      paint(image, [x + 0.8 * dx - 0.1 * dy, y + dy, 1.6, 1.6], ink);
    }
  }
}

/** In cells. With a `width` of 0 there are no outlines. */
const CAGE = { inset: 0.09, width: 0.02, period: 0.12, sumHeight: 0.17, sumInside: false };

const STYLE = {
  cell: 48,
  margin: 40,
  font: 0,
  height: 0.52, // of capitals, in cells
  paper: [255, 255, 255],
  ink: [20, 20, 20],
  fine: [120, 120, 120],
  bold: [20, 20, 20],
  boldWidth: 0.06,
  frame: true,
  entryInk: [40, 90, 210],
  handwritten: false, // the entries
  boldClues: false,
  entryScale: 1,
  markHeight: 0.2,
  cage: {}, // as CAGE
  boldRegions: true, // or only `shades` show them
  boldCages: false, // in place of the regions
  fineWidth: 1 / 45,
  shades: {}, // colours by cell
  decorate: undefined, // a function of the image and the style, that draws more on it
  prose: false, // lines of print in the margin
};

function rule(image, grid, style) {
  const { cell: side, margin, fine, fineWidth, bold, boldWidth, frame } = style;
  const { size, box, regions, cages } = grid;
  function regionOf(row, column) {
    const cell = row * size + column;
    if (style.boldCages) return cages.findIndex(({ cells }) => cells.includes(cell));
    if (!style.boldRegions) return 0;
    return regions?.[cell] ?? `${Math.floor(row / box[0])} ${Math.floor(column / box[1])}`;
  }
  for (const [isBold, colour, width] of [
    [false, fine, Math.max(1, side * fineWidth)],
    [true, bold, Math.max(2, side * boldWidth)],
  ]) {
    for (let line = frame ? 0 : 1; line <= (frame ? size : size - 1); line++) {
      for (let i = 0; i < size; i++) {
        const [across, along] = [line, i].map((k) => margin + k * side - width / 2);
        const isOuter = line % size === 0;
        if ((isOuter || regionOf(line - 1, i) !== regionOf(line, i)) === isBold) {
          paint(image, [along, across, side + width, width], colour);
        }
        if ((isOuter || regionOf(i, line - 1) !== regionOf(i, line)) === isBold) {
          paint(image, [across, along, width, side + width], colour);
        }
      }
    }
  }
}

function drawOutline(image, size, cells, { cell: side, margin, ink, cage }) {
  const { inset, width, period, colour = ink } = { ...CAGE, ...cage };
  const has = (row, column) => column >= 0 && column < size && cells.includes(row * size + column);
  for (const cell of width ? cells : []) {
    const [row, column] = [Math.floor(cell / size), cell % size];
    for (const [down, right] of [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ]) {
      if (has(row + down, column + right)) continue;
      const reach = (way) => {
        const [beside, along] = down ? [row, column + way] : [row + way, column];
        if (!has(beside, along)) return -inset;
        return has(beside + down, along + right) ? inset : 0;
      };
      const start = margin + ((down ? column : row) - reach(-1)) * side;
      const long = (1 + reach(-1) + reach(1)) * side;
      const middle = (down ? row : column) + 0.5 + (down + right) * (0.5 - inset);
      const [at, thick] = [margin + (middle - width / 2) * side, width * side];
      const dashes = (x, y) => (((down ? x : y) / (period * side)) % 1 < 0.6 ? 1 : 0);
      paint(image, down ? [start, at, long, thick] : [at, start, thick, long], colour, dashes);
    }
  }
}

function drawSum(
  image,
  size,
  { sum, cells },
  { cell: side, margin, font, ink, paper, shades, cage },
) {
  const { inset, sumHeight, sumInside } = { ...CAGE, ...cage };
  const first = Math.min(...cells);
  const offset = sumInside ? inset + 0.04 : Math.max(inset - 0.02, 0.06);
  const [x, y] = [first % size, Math.floor(first / size)].map((k) => margin + (k + offset) * side);
  const [digits, height] = [[...`${sum}`], sumHeight * side];
  const step = 0.8 * height;
  if (!sumInside) {
    paint(image, [x - 1, y - 1, digits.length * step + 3, height + 4], shades[first] ?? paper);
  }
  digits.forEach((digit, i) => {
    write(image, digit, { x: x + (i + 0.5) * step, y: y + height / 2, height, font, ink });
  });
}

function drawProse(image, { cell: side, margin, font, ink }) {
  const random = seeded(1);
  const height = Math.max(8, side / 4);
  const isClear = (k) => Math.abs(k - image.width / 2) > image.width / 2 - margin + 1.2 * height;
  for (let y = height; y < image.height; y += 1.6 * height) {
    for (let x = height; x < image.width; x += 0.8 * height) {
      if (!random(6) || !(isClear(x) || isClear(y))) continue;
      write(image, SYMBOLS[17 + random(23)], { x, y, height, font, ink });
    }
  }
}

/** A Grid, flat, as a screenshot or a scanned page has it. */
export function drawPuzzle(grid, options = {}) {
  const style = { ...STYLE, ...options };
  const { cell: side, margin, font, ink, entryInk, handwritten } = style;
  const { size, symbols, cells, entries, marks } = grid;
  const far = margin + size * side;
  const image = blankImage(far + margin, far + margin, style.paper);
  const isWide = symbols.some((symbol) => `${symbol}`.length > 1);
  const height = side * Math.min(style.height, isWide ? 0.48 : 1);
  cells.forEach((clue, cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)].map((k) => margin + (k + 0.5) * side);
    const shade = style.shades[cell];
    if (shade) paint(image, [x - side / 2, y - side / 2, side, side], shade);
    if (clue) write(image, symbols[clue - 1], { x, y, height, font, ink, bold: style.boldClues });
    const entry = entries?.[cell];
    if (entry && handwritten) pen(image, entry, { x, y, height: 0.62 * side, ink: entryInk });
    else if (entry) {
      write(image, symbols[entry - 1], {
        x,
        y,
        height: height * style.entryScale,
        font,
        ink: entryInk,
      });
    }
    for (const value of marks?.[cell] ?? []) {
      const [dx, dy] = [(value - 1) % 3, Math.floor((value - 1) / 3)].map(
        (k) => (k - 1) * 0.3 * side,
      );
      write(image, value, {
        x: x + dx,
        y: y + dy,
        height: style.markHeight * side,
        font,
        ink: style.markInk ?? style.fine,
      });
    }
  });
  rule(image, grid, style);
  for (const cage of grid.cages ?? []) {
    drawOutline(image, size, cage.cells, style);
    drawSum(image, size, cage, style);
  }
  style.decorate?.(image, style);
  if (style.prose) drawProse(image, style);
  const corners = [margin, far, far, margin].map((x, i) => ({ x, y: i < 2 ? margin : far }));
  return { ...image, corners };
}

/** Two images on one page, of which the first is the taller. */
export function sideBySide(first, second) {
  const page = blankImage(first.width + second.width, first.height);
  for (const [{ width, height, data }, left] of [
    [first, 0],
    [second, first.width],
  ]) {
    for (let y = 0; y < height; y++) {
      page.data.set(data.subarray(4 * y * width, 4 * (y + 1) * width), 4 * (y * page.width + left));
    }
  }
  return page;
}

/** Each pass is the kernel 1 2 1, both ways, and adds half a pixel squared to the variance. */
function soften({ width, data }, passes) {
  for (let pass = 0; pass < 2 * passes; pass++) {
    const [step, old] = [pass % 2 ? 4 * width : 4, data.slice()];
    for (let i = step; i < data.length - step; i++) {
      data[i] = (old[i - step] + 2 * old[i] + old[i + step] + 2) >> 2;
    }
  }
}

const CAMERA = {
  width: 960,
  height: 1280,
  fill: 0.9, // the page's share of the shorter side
  turn: 0, // degrees, clockwise
  tilt: [0, 0], // how much smaller the right and the bottom are than the middle
  curl: 0, // how far the page's middle bows, as a share of its half
  shadow: 0, // the share of the light that one side loses
  blur: 1,
  noise: 4,
  seed: 1,
};

/** A drawn page as a camera sees it. Its `corners` move with it. */
export function photograph(page, options = {}) {
  const { width, height, fill, turn, tilt, curl, shadow, blur, noise, seed } = {
    ...CAMERA,
    ...options,
  };
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((turn * Math.PI) / 180));
  const [half, reach] = [page.width / 2, (fill * Math.min(width, height)) / 2];
  const image = blankImage(width, height, [90, 70, 50]);
  const random = seeded(seed);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const [dx, dy] = [(x + 0.5 - width / 2) / reach, (y + 0.5 - height / 2) / reach];
      const [a, b] = [dx * cos + dy * sin, dy * cos - dx * sin];
      const depth = 1 - tilt[0] * a - tilt[1] * b;
      const u = a / depth;
      const v = b / depth + curl * (u * u - 0.5);
      if (depth <= 0 || Math.max(Math.abs(u), Math.abs(v)) > 1 - 1 / half) continue;
      const slope = 3 * (dx + dy / 2 - 0.2);
      const light = 0.85 * (1 - (shadow * (1 + slope / (1 + Math.abs(slope)))) / 2);
      for (let k = 0; k < 3; k++) {
        image.data[at + k] = light * sample(page, (u + 1) * half, (v + 1) * half, k);
      }
    }
  }
  soften(image, blur);
  for (let at = 0; at < image.data.length; at += 4) {
    const grain = random(2 * noise + 1) - noise;
    for (let k = 0; k < 3; k++) image.data[at + k] += grain;
  }
  const corners = page.corners.map(({ x, y }) => {
    const u = x / half - 1;
    const v = y / half - 1 - curl * (u * u - 0.5);
    const [a, b] = [u, v].map((k) => (k * reach) / (1 + tilt[0] * u + tilt[1] * v));
    return { x: width / 2 + a * cos - b * sin, y: height / 2 + a * sin + b * cos };
  });
  return { ...image, corners };
}
