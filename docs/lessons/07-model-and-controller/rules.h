#pragma once
#include <algorithm>

struct Pile {
  int pebbles;
  // Whose turn it is, 1 or 2. Once the pile is empty, who won.
  int player;
};

constexpr Pile START{10, 1};

inline bool canTake(Pile pile, int count) {
  return count >= 1 && count <= std::min(3, pile.pebbles);
}

inline Pile afterTaking(Pile pile, int count) {
  const int pebbles = pile.pebbles - count;
  return {pebbles, pebbles > 0 ? 3 - pile.player : pile.player};
}
