#include "scan/choose/outcome.h"

// In a cell of fewer pixels than this, one digit looks like another.
enum { LEGIBLE_PITCH = 12 };

// So many borders with a line, a dot or a sign across them are a rule, and no accident.
enum { MIN_MARKS = 4 };

scan_status fault_of_mesh(const mesh *grid, const image *picture) {
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++) {
      const quad cell = mesh_cell(grid, row, column);
      if (!image_holds(picture, quad_middle(&cell))) return SCAN_CUT_OFF;
    }
  return mesh_pitch(grid) < LEGIBLE_PITCH ? SCAN_TOO_SMALL : SCAN_WORKING;
}

typedef struct {
  int filled, unclear;
  int digits;        // cells that clearly show one of 1 to 9
  int high_digits;   // those of them that are higher than the grid's size
  int rows, columns; // that have such a digit
} census;

static census census_of(const reading *read, const sight *sights, int size) {
  census found = {0};
  int rows = 0;
  int columns = 0;
  for (int cell = 0; cell < size * size; cell++) {
    const odds *seen = &read->cells[cell];
    const int value = likeliest_value(seen, size);
    found.filled += value > 0;
    found.unclear += seen->is_foreign || seen->values[value] < 0.7F;
    for (int digit = 1; digit <= USUAL_SIZE; digit++) {
      if (sights[cell].classes[SCAN_NUMBER_0 + digit] < 0.7F) continue;
      found.digits++;
      found.high_digits += digit > size;
      rows |= 1 << cell / size;
      columns |= 1 << cell % size;
    }
  }
  found.rows = __builtin_popcount(rows);
  found.columns = __builtin_popcount(columns);
  return found;
}

static bool has_high_digits(census cells) {
  return cells.high_digits >= 2 && cells.high_digits * 14 > cells.digits;
}

bool is_piece_of_grid(const reading *read) {
  const borders *seen = read->cages.seen;
  return has_high_digits(census_of(read, seen->cells->sights, seen->size));
}

// A grid of another size that has just the digits from 1 to 9 is a part of a 9x9, or more than one.
static scan_status fault_of_size(census cells, int size) {
  if (has_high_digits(cells)) return SCAN_CUT_OFF;
  const bool is_all_digits = cells.digits >= 17 && cells.digits > 0.94F * cells.filled;
  if (size <= USUAL_SIZE || !is_all_digits) return SCAN_WORKING;
  const bool is_spread = cells.rows >= 12 && cells.columns >= 12;
  return is_spread ? SCAN_SAMURAI : SCAN_NO_GRID;
}

scan_status outcome_of_improper(const reading *read, const scan_result *result, const find *found,
                                const scan_request *request) {
  const borders *seen = read->cages.seen;
  const int size = result->size;
  const bool has_marks = borders_marked(seen) >= MIN_MARKS && !request->has_other_rules;
  const bool is_open = result->verdict == SCAN_MULTIPLE || result->verdict == SCAN_UNKNOWN;
  const scan_status as_read = has_marks ? SCAN_UNREAD_RULES : SCAN_READ;
  if (cages_are_read(&read->cages)) return as_read;
  if (read->cages.kind == CAGES_UNCLEAR) return SCAN_UNCLEAR_CAGES;

  const census cells = census_of(read, seen->cells->sights, size);
  const scan_status fault = request->size ? SCAN_WORKING : fault_of_size(cells, size);
  if (fault != SCAN_WORKING) return fault;
  if (is_open && lattice_is_overlapped(&seen->grid, seen->cells->picture)) return SCAN_SAMURAI;
  if (cells.unclear > 2 + 0.3F * cells.filled && as_read == SCAN_READ) return SCAN_ILLEGIBLE;
  const bool needs_clues = as_read == SCAN_READ && !request->has_cages;
  if (needs_clues && cells.filled < size / 2) return SCAN_EMPTY;
  // Where lines are unclear, bold ones out of place suggest that the mesh is.
  if (read->regions.is_unclear && find_is_clear(found)) return SCAN_UNCLEAR_REGIONS;
  // A guess may be a keypad.
  const bool is_astray = read->regions.is_unclear || read->regions.is_shifted || found->is_guess;
  return is_astray && !request->has_corners ? SCAN_NO_GRID : as_read;
}
