// No line may be accepted here that the formats of web/text/ would read otherwise.
#include "wasm/lists.h"

#include "core/vector.h"
#include "wasm/input.h"

static lists_list list;

EXPORT lists_list *lists_address(void) { return &list; }

// One that starts no comment and no link, and is not HoDoKu's.
static bool has_label(const uint8_t *line, int column, int before) {
  for (const uint8_t *c = line; c < line + column; c++)
    if (*c == '#' || *c == '%' || *c == '?' || *c == '\n' || (*c == '/' && c[1] == '/'))
      return false;
  return line[0] != ':' && line[column - 1] == before;
}

// Returns the meanings of all the bytes, or-ed together.
static int translate(const uint8_t *text, uint8_t *cells, int area) {
  int seen = 0;
  for (int i = 0; i < area; i++) {
    const uint8_t meaning = list.meanings[text[i]];
    seen |= meaning;
    cells[i] = meaning & LISTS_VALUE;
  }
  return seen;
}

EXPORT int lists_read(int length, int column, int before, int area, int longest) {
  uint8_t *text = input_address();
  int at = 0, filled = 0;
  for (int end;; at = end + 1) {
    const int after = end = at + column + area;
    while (end < length && text[end] != '\n') end++;
    if (end >= length || end - at > longest) break;
    if (list.meanings[text[after]] != LISTS_SEPARATOR) break;
    // ":512 613" lists the candidates that HoDoKu has removed.
    if (text[after] == ':' && after + 4 < end && text[after + 4] == ' ') break;
    if (column && !has_label(text + at, column, before)) break;
    // A full grid may be a solution, and an empty one an underline.
    const int seen = translate(text + at + column, text + filled, area);
    if (seen & LISTS_FOREIGN || !(seen & LISTS_BLANK) || !(seen & LISTS_VALUE)) break;
    filled += area;
  }
  list.bytes_read = at;
  return filled;
}

// The last vector may run past `length`, which is harmless: the input is a whole number of vectors,
// and more of the job follows `solved`.
EXPORT void lists_fill_in(const uint8_t *solved, int length) {
  uint8_t *cells = input_address();
  for (int i = 0; i < length; i += 16) {
    const u8x16 clues = (u8x16)((u8x16)load_16(cells + i) != 0) & LISTS_CLUE;
    store_16(cells + i, load_16(solved + i) | (i16x8)clues);
  }
}
