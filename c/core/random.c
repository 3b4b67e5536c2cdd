#include "core/random.h"

// The generator is SplitMix64.
int random_below(random_state *state, int bound) {
  uint64_t bits = *state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (int)((bits >> 32) * bound >> 32);
}

void random_order(random_state *state, uint16_t *numbers, int count) {
  for (int i = 0; i < count; i++) {
    const int other = random_below(state, i + 1);
    numbers[i] = i;
    numbers[i] = numbers[other];
    numbers[other] = i;
  }
}
