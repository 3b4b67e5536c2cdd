// Hands out pieces of a block of memory, in order. Nothing is freed but the whole.
#ifndef CORE_ARENA_H
#define CORE_ARENA_H

#include <assert.h>
#include <stddef.h>
#include <string.h>

typedef struct {
  unsigned char *next, *end;
} arena;

static inline size_t arena_room(const arena *memory) { return memory->end - memory->next; }

// Pieces are aligned to 16, if the block is. The caller knows that there is room.
static inline void *arena_take(arena *memory, size_t bytes) {
  void *piece = memory->next;
  memory->next += (bytes + 15) / 16 * 16;
  assert(memory->next <= memory->end);
  return piece;
}

#define TAKE(memory, type, count) ((type *)arena_take(memory, sizeof(type) * (count)))
#define TAKE_ZEROED(memory, type, count)                                                           \
  ((type *)memset(TAKE(memory, type, count), 0, sizeof(type) * (count)))

#endif
