// `EnumSet` is a set of enumerators in one machine word, usable in constants.

#ifndef FOLD_ALGEBRA_ENUMSET_H
#define FOLD_ALGEBRA_ENUMSET_H

#include <cstdint>
#include <initializer_list>

namespace fold {

/// A set of the enumerators of \p Enum, whose values must be below 64.
template <typename Enum> class EnumSet {
public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> Members) {
    for (const Enum Member : Members)
      insert(Member);
  }

  constexpr bool contains(Enum Member) const { return Bits & bit(Member); }
  constexpr bool intersects(EnumSet Other) const { return Bits & Other.Bits; }
  constexpr bool includes(EnumSet Other) const {
    return (Other.Bits & ~Bits) == 0;
  }
  constexpr bool empty() const { return Bits == 0; }
  constexpr void insert(Enum Member) { Bits |= bit(Member); }
  constexpr void insert(EnumSet Other) { Bits |= Other.Bits; }
  constexpr void erase(Enum Member) { Bits &= ~bit(Member); }
  /// All other values, those that the enumeration has no name for included.
  constexpr EnumSet complement() const {
    EnumSet Result;
    Result.Bits = ~Bits;
    return Result;
  }
  constexpr bool operator==(const EnumSet &) const = default;

private:
  static constexpr uint64_t bit(Enum Member) {
    return uint64_t{1} << static_cast<unsigned>(Member);
  }

  uint64_t Bits = 0;
};

} // namespace fold

#endif
