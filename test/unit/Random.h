#ifndef FOLD_TEST_UNIT_RANDOM_H
#define FOLD_TEST_UNIT_RANDOM_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"
#include <cstdlib>
#include <random>

namespace fold {

/// Choices that depend only on the seed, whatever the standard library.
class Random {
public:
  explicit Random(uint64_t Seed) : Engine(Seed) {}

  int between(int Least, int Most) {
    return Least + static_cast<int>(Engine() % (Most - Least + 1));
  }
  bool oneIn(int Count) { return between(1, Count) == 1; }

  template <typename List> auto among(const List &Choices) {
    return *(std::begin(Choices) + Engine() % std::size(Choices));
  }
  template <typename T> T among(std::initializer_list<T> Choices) {
    return among<std::initializer_list<T>>(Choices);
  }
  template <typename T> void shuffle(std::vector<T> &Items) {
    for (size_t Left = Items.size(); Left > 1; --Left)
      std::swap(Items[Left - 1], Items[Engine() % Left]);
  }

private:
  std::mt19937_64 Engine;
};

/// The seeds of a property test, one for each case. `FOLD_SEED` gives the first
/// and `FOLD_COUNT` their number.
struct Seeds {
  uint64_t First;
  uint64_t Count;

  explicit Seeds(uint64_t DefaultCount)
      : First(setting("FOLD_SEED", 1)),
        Count(setting("FOLD_COUNT", DefaultCount)) {}

private:
  static uint64_t setting(const char *Name, uint64_t Value) {
    if (const char *Text = std::getenv(Name);
        Text && !llvm::to_integer(Text, Value))
      llvm::report_fatal_error(llvm::Twine(Name) + " is not a number", false);
    return Value;
  }
};

} // namespace fold

#endif
