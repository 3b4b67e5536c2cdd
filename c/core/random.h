// Pseudo-random numbers that are the same on every platform.
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

// Any value is a good seed.
typedef uint64_t random_state;

// A number from 0 to `bound` - 1.
int random_below(random_state *state, int bound);

// Writes the numbers from 0 to `count` - 1 in a random order.
void random_order(random_state *state, uint16_t *numbers, int count);

#endif
