#include "Validate/Refinement.h"
#include "Validate/Trial.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include <random>

using llvm::APFloat;

namespace fold {
namespace {

/// How many values a leaf is offered before a sample gives up on the facts.
constexpr unsigned MaxDraws = 8;
/// Bounds the work of collecting constants from a very large term.
constexpr size_t MaxConstants = 32;

/// The kinds of value at which wrong rewrites show. Samples take them in turn.
enum class Flavour : uint8_t {
  /// Zero, one, minus one and the extremes of the type, for overflow.
  Corner,
  /// Numbers so small that long products stay defined, for rounding and signs.
  Small,
  /// Next to a constant of the claim or to another leaf, for boundaries.
  Near,
  /// Random bits of a random length, for masks and shifts.
  Scattered,
};
constexpr unsigned FlavourCount = 4;
constexpr unsigned CornerCount = 5;

Scalar cornerOf(Type Ty, unsigned Index) {
  if (!Ty.isFloat()) {
    const Integer Corners[CornerCount] = {0, 1, -1, powerOfTwo(Ty.Width - 1),
                                          powerOfTwo(Ty.Width - 1) - 1};
    return Scalar::of(Ty, Corners[Index]);
  }
  const APFloat Corners[CornerCount] = {
      APFloat::getZero(*Ty.Format), APFloat::getZero(*Ty.Format, true),
      APFloat::getNaN(*Ty.Format), APFloat::getInf(*Ty.Format),
      APFloat::getLargest(*Ty.Format)};
  return {Ty, Corners[Index].bitcastToAPInt()};
}

/// Chooses the inputs on which a claim is tried.
class Sampler {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): every run must agree.
  Sampler(const Claim &C, const Semantics &Dialect) : Run(C, Dialect) {
    // The leaves of the original come first, since they get every corner.
    note(C.Before);
    note(C.After);
    for (const Fact &F : C.Facts)
      note(F.Condition);
    Due.resize(Free.size());
    for (const Fact &F : C.Facts)
      schedule(F);
  }

  bool search(Effort HowHard) {
    uint64_t Bits = 0;
    for (const Term Leaf : Free)
      Bits += Leaf->Ty.Width;
    const bool IsExhaustive = Bits <= HowHard.ExhaustiveBits;
    const uint64_t Count =
        IsExhaustive ? (uint64_t{1} << Bits) * Lanes : HowHard.Samples;
    for (uint64_t Number = 0; Number < Count; ++Number) {
      Run.selectLane(IsExhaustive ? Number >> Bits : Engine());
      if (IsExhaustive)
        enumerate(Number);
      if ((IsExhaustive || sample(Number)) && Run.disproves())
        return true;
    }
    return false;
  }

  /// The input at which `search` stopped.
  Input result(const Semantics &Dialect) const {
    Input Found(Leaves.getArrayRef(), Dialect);
    for (const Term Leaf : Leaves)
      if (const std::optional<Scalar> Value = Run.valueOf(Leaf))
        Found.set(Leaf, *Value);
    return Found;
  }

private:
  void note(Term T) {
    for (const Term Leaf : Run.freeLeavesOf(T))
      Free.insert(Leaf);
    forEachPart(T, [this](Term Part) {
      Lanes = std::max<unsigned>(Lanes, Part->Ty.Lanes);
      if (Part->is(Op::Leaf))
        Leaves.insert(Part);
      if (const std::optional<Integer> N = Part->asInteger();
          N && Landmarks.size() < MaxConstants)
        Landmarks.push_back(*N);
      return !Part->isKnown();
    });
  }

  /// A fact is tested as soon as the last of its leaves has a value.
  void schedule(const Fact &F) {
    const llvm::SmallVector<Term> Needed = Run.freeLeavesOf(F.Condition);
    for (size_t Index = Free.size(); Index-- > 0;)
      if (llvm::is_contained(Needed, Free[Index])) {
        Due[Index].push_back(F);
        return;
      }
  }

  void enumerate(uint64_t Number) {
    for (const Term Leaf : Free) {
      Run.set(Leaf,
              Scalar::of(Leaf->Ty.element(), static_cast<int64_t>(Number)));
      Number >>= Leaf->Ty.Width;
    }
  }

  int64_t between(int64_t Least, int64_t Most) {
    return Least + static_cast<int64_t>(Engine() % (Most - Least + 1));
  }

  Scalar draw(Type Ty, Flavour Kind) {
    if (Kind == Flavour::Corner)
      return cornerOf(Ty, between(0, CornerCount - 1));
    if (Kind == Flavour::Near && !Landmarks.empty()) {
      const Integer &Base = Landmarks[Engine() % Landmarks.size()];
      return Scalar::of(Ty, Base * (between(0, 3) != 0 ? 1 : between(-2, 3)) +
                                between(-1, 1));
    }
    if (Kind != Flavour::Scattered)
      return Scalar::of(Ty, between(Ty.Signed ? -4 : 0, 9));
    Scalar N = Scalar::of(Ty, static_cast<int64_t>(Engine()) >>
                                  between(64 - std::min(Ty.Width, 64U), 63));
    if (!Ty.isFloat())
      return N;
    return {Ty, scalbn(N.asFloat(), static_cast<int>(between(-60, 0)),
                       APFloat::rmNearestTiesToEven)
                    .bitcastToAPInt()};
  }

  /// Gives leaf \p Index a value under which the facts that are due hold.
  bool choose(size_t Index, uint64_t Number) {
    const Type Ty = Free[Index]->Ty.element();
    const auto Kind = static_cast<Flavour>(Number % FlavourCount);
    // The first two leaves go through every pair of corners.
    const uint64_t Round = Number / FlavourCount;
    Scalar Value =
        Kind == Flavour::Corner && Index < 2
            ? cornerOf(Ty,
                       (Index == 0 ? Round : Round / CornerCount) % CornerCount)
            : draw(Ty, Kind);
    for (unsigned Draws = 0; Draws < MaxDraws; ++Draws) {
      Run.set(Free[Index], Value);
      if (Run.satisfies(Due[Index])) {
        if (!Ty.isFloat())
          Landmarks.push_back(Value.asInteger());
        return true;
      }
      Value = draw(Ty, Draws % 2 == 0 ? Flavour::Near : Flavour::Small);
    }
    return false;
  }

  bool sample(uint64_t Number) {
    const size_t Constants = Landmarks.size();
    const bool Complete =
        llvm::all_of(llvm::seq<size_t>(0, Free.size()),
                     [&](size_t Index) { return choose(Index, Number); });
    Landmarks.truncate(Constants);
    return Complete;
  }

  Trial Run;
  llvm::SmallSetVector<Term, 8> Leaves;
  llvm::SmallSetVector<Term, 8> Free;
  /// For each free leaf, the facts that can be tested once it has a value.
  llvm::SmallVector<llvm::SmallVector<Fact, 2>> Due;
  /// The claim's constants, and then the values chosen so far for this sample.
  llvm::SmallVector<Integer> Landmarks;
  unsigned Lanes = 1;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): results must not vary.
  std::mt19937_64 Engine;
};

} // namespace

std::optional<Input>
findCounterexample(const Claim &C, const Semantics &Dialect, Effort HowHard) {
  Sampler Inputs(C, Dialect);
  if (!Inputs.search(HowHard))
    return std::nullopt;
  return Inputs.result(Dialect);
}

} // namespace fold
