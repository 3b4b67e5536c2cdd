#include "solve/hex/endgame.h"

#include <assert.h>

enum { BOARD_COST = 4 };

// Two cells share a unit if their slots agree in these bits. The slot of a spare lane is in none,
// and on no diagonal.
enum { SPARE = 0x108, ROW_BITS = 0x1E4, COLUMN_BITS = 0x11B, BOX_BITS = 0x187 };

// A cell's row ^ its column: 0 on one diagonal, and 15 on the other.
static u16x8 slant_of(u16x8 slots) {
  const u16x8 band = (slots >> 6 & 2) | (slots >> 2 & 1);
  return ((band ^ slots) & 3) << 2 | ((slots >> 5 ^ slots >> 3) & 3);
}

static void find_peers(hex_endgame *e, bool diagonal) {
  packed_cells slants;
  ROLLED
  for (int k = 0; k < ENDGAME_VECTORS; k++) slants.vectors[k] = slant_of(e->slots.vectors[k]);
  for (int lane = 0; lane < e->count; lane++) {
    const uint16_t slant = slants.lanes[lane], sought = diagonal && slant % 15 == 0 ? slant : 16;
    ROLLED
    for (int k = 0; k < ENDGAME_VECTORS; k++) {
      const u16x8 differ = e->slots.vectors[k] ^ e->slots.lanes[lane];
      e->peers[lane].vectors[k] = if_none(differ & ROW_BITS) | if_none(differ & COLUMN_BITS) |
                                  if_none(differ & BOX_BITS) | if_none(slants.vectors[k] ^ sought);
    }
    e->peers[lane].lanes[lane] = 0;
  }
}

// A bit for each lane that has one value at most.
static inline uint64_t filled_lanes(const u16x8 *vectors) {
  uint64_t lanes = 0;
  for (int k = 0; k < ENDGAME_VECTORS; k += 2)
    lanes |= (uint64_t)lane_bits_16(if_filled(vectors[k]), if_filled(vectors[k + 1])) << 8 * k;
  return lanes;
}

// A bit for each open cell, box by box: bit [half][lane][r r][c c].
typedef union {
  u16x8 halves[2];
  uint64_t bands[4];
} cell_bits;

static inline cell_bits open_cells(const hexboard *board) {
  cell_bits open = {0};
  ROLLED
  for (int place = 15; place >= 0; place--)
    for (int h = 0; h < 2; h++) // all bits make -1
      open.halves[h] += open.halves[h] + 1 + if_filled(board->cells.vectors[16 * h + place]);
  return open;
}

// Cells are packed box by box, so that guesses finish one box before they turn to the next.
bool endgame_start(hex_endgame *e, const hexboard *board, bool diagonal) {
  const cell_bits open = open_cells(board);
  int count = 0;
  for (int band = 0; band < 4; band++) count += __builtin_popcountll(open.bands[band]);
  if (count > ENDGAME_CELLS) return false;
  packed_board *first = e->waiting;
  for (int k = 0; k < ENDGAME_VECTORS; k++) {
    first->candidates.vectors[k] = ~(u16x8){0};
    e->slots.vectors[k] = (u16x8)splat_16(SPARE);
  }
  ROLLED
  for (int band = 0, lane = 0; band < 4; band++)
    for (uint64_t bits = open.bands[band]; bits; bits &= bits - 1, lane++) {
      const int i = 64 * band + __builtin_ctzll(bits);
      const int slot = (i & 0x80) | (i & 15) << 3 | (i >> 4 & 7);
      e->slots.lanes[lane] = slot;
      first->candidates.lanes[lane] = board->cells.slots[slot];
    }
  first->open = (1ULL << count) - 1;
  e->count = count;
  e->depth = 1;
  find_peers(e, diagonal);
  return true;
}

// Takes the value of each filled cell from its peers, until no more fill. False means a dead end.
static inline bool place_singles(const hex_endgame *e, packed_board *b) {
  for (packed_cells now = b->candidates;; b->candidates = now) {
    u16x8 least = now.vectors[0];
    for (int k = 1; k < ENDGAME_VECTORS; k++) least = min_u16(least, now.vectors[k]);
    if (any_value(if_none(least))) return false;
    uint64_t singles = filled_lanes(now.vectors) & b->open;
    if (!singles) return true;
    for (b->open ^= singles; singles; singles &= singles - 1) {
      const int lane = __builtin_ctzll(singles);
      for (int k = 0; k < ENDGAME_VECTORS; k++)
        now.vectors[k] &= ~(e->peers[lane].vectors[k] & b->candidates.lanes[lane]);
    }
  }
}

// Makes two boards of the first, at a cell with two candidates if there is one.
static inline void split(packed_board *halves) {
  u16x8 but_lowest[ENDGAME_VECTORS];
  for (int k = 0; k < ENDGAME_VECTORS; k++) but_lowest[k] = less_one(halves->candidates.vectors[k]);
  const uint64_t pairs = filled_lanes(but_lowest) & halves->open;
  const uint16_t lane = __builtin_ctzll(pairs ? pairs : halves->open);
  for (int k = 0; k < ENDGAME_VECTORS; k++) {
    const u16x8 whole = halves->candidates.vectors[k];
    const u16x8 here = (u16x8)(LANE_NUMBERS + (uint16_t)(8 * k) == lane);
    halves[0].candidates.vectors[k] = whole & (but_lowest[k] | ~here);
    halves[1].candidates.vectors[k] = whole ^ (but_lowest[k] & here);
  }
  halves[1].open = halves->open;
}

COMPILED_APART search_step endgame_next(hex_endgame *e, uint64_t *guesses, int32_t *budget) {
  while (e->depth > 0) {
    if (*budget <= 0) return SEARCH_PAUSED;
    *budget -= BOARD_COST;
    packed_board *top = &e->waiting[--e->depth];
    if (!place_singles(e, top)) continue;
    if (!top->open) return SEARCH_FOUND;
    assert(e->depth < ENDGAME_CELLS);
    split(top);
    e->depth += 2;
    ++*guesses;
  }
  return SEARCH_EXHAUSTED;
}

void endgame_restrict(hex_endgame *e, int slot, value_set allowed) {
  int lane = 0;
  while (lane < e->count && e->slots.lanes[lane] != slot) lane++;
  if (lane == e->count) return;
  ROLLED
  for (int i = 0; i < e->depth; i++) e->waiting[i].candidates.lanes[lane] &= allowed;
}

void endgame_solution(const hex_endgame *e, hex_cells *cells) {
  ROLLED
  for (int lane = 0; lane < e->count; lane++)
    cells->slots[e->slots.lanes[lane]] = e->waiting[e->depth].candidates.lanes[lane];
}
