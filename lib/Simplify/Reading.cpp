#include "Simplify/Reading.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// How often \p Matches holds in \p T. A part counts each time it is written.
unsigned countParts(Term T, llvm::function_ref<bool(Term)> Matches) {
  unsigned Count = Matches(T) ? 1 : 0;
  for (const Term Operand : T->Operands)
    Count += countParts(Operand, Matches);
  return Count;
}

/// How many more parts match in \p T than in \p Written.
unsigned countAdded(Term T, Term Written,
                    llvm::function_ref<bool(Term)> Matches) {
  const unsigned Now = countParts(T, Matches);
  return Now == 0 ? 0 : Now - std::min(Now, countParts(Written, Matches));
}

/// \p T without the nodes that have no text.
Term visible(Term T) {
  while (T->isIn({Op::Convert, Op::Truth, Op::Barrier}))
    T = T->left();
  return T;
}

bool isNegativeNumber(Term T) {
  return T->isKnown() && T->Known.front().isNegative();
}

/// Whether \p T is a literal, other than 0, whose magnitude \p Written does not
/// show.
bool isInventedNumber(Term T, Term Written) {
  const std::optional<Integer> N =
      T->is(Op::Constant) && !T->Ty.isBool() ? T->asInteger() : std::nullopt;
  return N && *N != 0 && !anyPart(Written, [&](Term Part) {
           const std::optional<Integer> Old =
               Part->is(Op::Constant) ? Part->asInteger() : std::nullopt;
           return Old && abs(*Old) == abs(*N);
         });
}

constexpr OpSet DigitOps = {Op::Divide, Op::Remainder, Op::ShiftRight,
                            Op::BitAnd};

/// The part `Base % High / Low` of a number. A bound is empty if it is not a
/// constant.
struct Digit {
  Term Base;
  bool HasLow = false;
  bool HasHigh = false;
  std::optional<Integer> Low = Integer(1);
  std::optional<Integer> High;

  bool isWhole() const { return !HasLow && !HasHigh; }
};

/// What \p T divides by, if that is a constant: 8 for `i / 8`, `i % 8`,
/// `i >> 3` and `i & 7`.
std::optional<Integer> radixOf(Term T) {
  const std::optional<Integer> N = T->right()->asInteger();
  if (!N || T->isIn(DivisionOps))
    return N ? std::optional(abs(*N)) : std::nullopt;
  if (T->is(Op::BitAnd))
    return *N > 0 && exactLog2(*N + 1) ? std::optional(*N + 1) : std::nullopt;
  return *N >= 0 && *N < T->Ty.Width
             ? std::optional(powerOfTwo(static_cast<int64_t>(*N)))
             : std::nullopt;
}

bool isDigit(Term T) {
  return T->isIn(DigitOps) && T->Ty.isInteger() && !T->isKnown() &&
         (T->isIn(DivisionOps) || radixOf(T));
}

Digit digitOf(Term T) {
  T = visible(T);
  if (!isDigit(T))
    return {T};
  Digit Result = digitOf(T->left());
  const std::optional<Integer> Radix = radixOf(T);
  const bool IsQuotient = T->isIn({Op::Divide, Op::ShiftRight});
  (IsQuotient ? Result.HasLow : Result.HasHigh) = true;
  (IsQuotient ? Result.Low : Result.High) =
      Radix && Result.Low ? std::optional(*Result.Low * *Radix) : std::nullopt;
  return Result;
}

/// Whether some of the value that the true digit \p A stands for is in \p B
/// too.
bool overlap(const Digit &A, const Digit &B) {
  if (B.isWhole())
    return (A.Base->Leaves & B.Base->Leaves) != 0 &&
           anyPart(B.Base, [&](Term Part) {
             return Part->is(Op::Leaf) && hasPart(A.Base, Part);
           });
  const auto MayEndBelow = [](const Digit &X, const Digit &Y) {
    return X.HasHigh && Y.HasLow && (!X.High || !Y.Low || *X.High <= *Y.Low);
  };
  return A.Base == B.Base && !MayEndBelow(A, B) && !MayEndBelow(B, A);
}

/// Collects the summands of \p T, each without its stride and its sign.
void collectDigits(Term T, llvm::SmallVectorImpl<Digit> &Digits) {
  T = visible(T);
  const auto Divides = [](Term Part) {
    return Part->Contains.intersects(DigitOps);
  };
  if (T->isIn(SumOps) || T->is(Op::Negate)) {
    for (const Term Operand : T->Operands)
      collectDigits(Operand, Digits);
  } else if (T->is(Op::Multiply) && Divides(T)) {
    collectDigits(Divides(T->left()) ? T->left() : T->right(), Digits);
  } else if (!T->isKnown()) {
    Digits.push_back(digitOf(T));
  }
}

/// `i * 1008 - i % 7 * 1002`. Digits times strides describe a layout only while
/// each part of the number is counted once.
bool hasOverlappingDigits(Term T) {
  if (!T->Contains.intersects(DigitOps) || !T->Contains.intersects(SumOps))
    return false;
  llvm::SmallVector<Digit> Digits;
  collectDigits(T, Digits);
  return llvm::any_of(Digits, [&](const Digit &A) {
    return !A.isWhole() && llvm::any_of(Digits, [&](const Digit &B) {
      return &A != &B && overlap(A, B);
    });
  });
}

unsigned digitsCountedTwice(Term T, Term Written) {
  return hasOverlappingDigits(T) && !hasOverlappingDigits(Written) ? 1 : 0;
}

/// `(i / 7 * 2 + i % 7 + j) * 6`, where the author's stride was 12.
unsigned inventedStrides(Term T, Term Written) {
  if (!Written->isIn(SumOps) || countParts(T, isDigit) < 2)
    return 0;
  return countParts(T, [&](Term Part) {
    return Part->is(Op::Multiply) &&
           llvm::any_of(Part->Operands,
                        [&](Term X) { return isDigit(visible(X)); }) &&
           llvm::any_of(Part->Operands,
                        [&](Term X) { return isInventedNumber(X, Written); });
  });
}

/// `a / -3` and `-2 - n`.
unsigned signsInOddPlaces(Term T, Term Written) {
  return countAdded(T, Written, [](Term Part) {
    return !Part->isKnown() &&
           ((Part->isIn(DivisionOps) && isNegativeNumber(Part->right())) ||
            (Part->is(Op::Subtract) && isNegativeNumber(Part->left())));
  });
}

/// `-n` for an unsigned `n` looks like a mistake, and some compilers say so.
unsigned unsignedNegations(Term T, Term Written) {
  return countAdded(T, Written, [](Term Part) {
    return Part->is(Op::Negate) && Part->Ty.isInteger() && !Part->Ty.Signed;
  });
}

/// `~(a - 1)` is how a mask for an alignment is written; `-a` is a trick.
unsigned alignmentMasksLost(Term T, Term Written) {
  const auto IsMask = [](Term Part) {
    if (!Part->is(Op::Complement))
      return false;
    Term Inner = visible(Part->left());
    while (Inner->is(Op::Cast))
      Inner = visible(Inner->left());
    return Inner->is(Op::Subtract) && !Inner->isKnown() &&
           Inner->right()->equals(1);
  };
  return countAdded(Written, T, IsMask);
}

/// `n * 4294967294u`, which stands for a factor of -2.
unsigned wrappedNumbers(Term T, Term Written) {
  const auto IsWrapped = [Written](Term N) {
    return isInventedNumber(N, Written) && !N->Ty.Signed &&
           N->Known.front().Bits.countl_one() > N->Ty.Width / 2;
  };
  return countParts(T, [&](Term Part) {
    return Part->isIn({Op::Multiply, Op::Add, Op::Subtract}) &&
           llvm::any_of(Part->Operands, IsWrapped);
  });
}

/// `!(p && p->x)` cannot be read from left to right.
unsigned negatedChains(Term T, Term Written) {
  return countAdded(T, Written, [](Term Part) {
    return Part->is(Op::Not) && visible(Part->left())->isIn({Op::And, Op::Or});
  });
}

/// `(c ? p : 0) != 0` is a roundabout `c && p`.
unsigned testedChoices(Term T, Term Written) {
  return countAdded(T, Written, [](Term Part) {
    const bool TestsTruth =
        Part->is(Op::Truth) ||
        (Part->isIn({Op::Equal, Op::NotEqual}) && Part->right()->equals(0));
    return TestsTruth && visible(Part->left())->is(Op::Select);
  });
}

unsigned newExclusiveOrs(Term T, Term Written) {
  return countAdded(T, Written, [](Term Part) { return Part->is(Op::BitXor); });
}

/// `(y + 3) / 2` from an author who shifts.
unsigned divisionsForShifts(Term T, Term Written) {
  return Written->Contains.contains(Op::ShiftRight) &&
                 !Written->Contains.intersects(DivisionOps) &&
                 T->Contains.intersects(DivisionOps)
             ? 1
             : 0;
}

/// `d * 0x10000 - 0xc00000` or `n % (1u << k)` from an author who shifts and
/// masks.
unsigned arithmeticForBits(Term T, Term Written) {
  const bool HasProduct = anyPart(T, [Written](Term Part) {
    return Part->is(Op::Multiply) &&
           isInventedNumber(visible(Part->right()), Written);
  });
  const bool ShiftsVariable = anyPart(Written, [](Term Part) {
    return Part->is(Op::ShiftLeft) && !Part->isKnown();
  });
  return (HasProduct && ShiftsVariable &&
          !Written->Contains.contains(Op::Multiply)) ||
                 (T->Contains.contains(Op::Remainder) &&
                  Written->Contains.contains(Op::BitAnd) &&
                  !Written->Contains.intersects(DivisionOps))
             ? 1
             : 0;
}

/// `(f & 7) >= 4` for a test of one bit.
unsigned orderingsForBitTests(Term T, Term Written) {
  const auto TestsBits = [](Term Part) {
    return Part->isIn({Op::Equal, Op::NotEqual, Op::Truth}) &&
           llvm::any_of(Part->Operands, [](Term Side) {
             return visible(Side)->isIn({Op::BitAnd, Op::ShiftRight});
           });
  };
  const unsigned Added = countAdded(T, Written, [](Term Part) {
    return Part->isIn({Op::Less, Op::Greater, Op::LessEqual, Op::GreaterEqual});
  });
  return Added != 0 && anyPart(Written, TestsBits) ? Added : 0;
}

/// `1 << 28` names a bit. `~0u` and `(unsigned long)-1` fit every width.
bool isConstantIdiom(Term T) {
  if (!T->isKnown() || !T->Ty.isInteger() || T->Ty.isBool())
    return false;
  if (T->is(Op::ShiftLeft))
    return T->left()->equals(1) && T->left()->Price.Operators == 0;
  if (T->is(Op::Complement))
    return T->left()->is(Op::Constant) && T->left()->equals(0);
  return !T->Ty.Signed && T->equals(-1) &&
         (T->is(Op::Negate) ||
          (T->is(Op::Cast) && isNegativeNumber(T->left())));
}

unsigned idiomsMadeNumbers(Term T, Term Written) {
  const unsigned Lost = countAdded(Written, T, isConstantIdiom);
  const bool MadeNumber =
      Lost != 0 &&
      ((T->is(Op::Constant) && !T->Ty.isBool() && !T->equals(0)) ||
       anyPart(T, [&](Term Part) { return isInventedNumber(Part, Written); }));
  return MadeNumber ? Lost : 0;
}

/// `font * col + font / 2`, where the author named `font` once.
unsigned repeatedNames(Term T, Term Written) {
  return countAdded(T, Written, [](Term Part) { return Part->is(Op::Leaf); });
}

/// Something that makes a reader stop, and how many tokens a rewrite must save
/// to be worth one more of it.
struct Obstacle {
  unsigned (*Count)(Term T, Term Written);
  unsigned Tokens;
};

constexpr Obstacle Obstacles[] = {
    {signsInOddPlaces, 1},    {unsignedNegations, 2},
    {negatedChains, 2},       {repeatedNames, 2},
    {alignmentMasksLost, 4},  {wrappedNumbers, 4},
    {newExclusiveOrs, 3},     {inventedStrides, 3},
    {divisionsForShifts, 3},  {idiomsMadeNumbers, 5},
    {digitsCountedTwice, 16}, {orderingsForBitTests, 16},
    {testedChoices, 16},      {arithmeticForBits, 8}};

/// `p && 0`, `1 ? a : b`, `p ? a : a`.
bool isIdleBranch(Term T) {
  return T->isIn(BranchOps) &&
         (visible(T->left())->is(Op::Constant) ||
          (T->is(Op::Select) ? T->Operands[1] == T->Operands[2]
                             : visible(T->right())->is(Op::Constant)));
}

/// `-0`, `n + 0`, `n * 1`.
bool isIdleArithmetic(Term T) {
  const auto Has = [T](int64_t N) {
    return llvm::any_of(T->Operands, [N](Term X) {
      return visible(X)->is(Op::Constant) && X->equals(N);
    });
  };
  return T->Ty.isInteger() && ((T->isIn({Op::Negate, Op::Add}) && Has(0)) ||
                               (T->is(Op::Multiply) && Has(1)));
}

bool comparesLiterals(Term T) {
  return T->isIn(ComparisonOps) && llvm::all_of(T->Operands, [](Term X) {
           return visible(X)->is(Op::Constant);
         });
}

} // namespace

uint64_t effortToRead(Term T, Term Written) {
  uint64_t Effort = T->Price.Tokens;
  for (const Obstacle &Next : Obstacles)
    Effort += uint64_t{Next.Count(T, Written)} * Next.Tokens;
  return Effort;
}

bool readsWorse(Term Before, Term After) {
  const uint64_t Effort = effortToRead(After, Before);
  return Effort > After->Price.Tokens && Effort > Before->Price.Tokens;
}

bool leavesDebris(Term Before, Term After) {
  return countAdded(After, Before, isIdleBranch) != 0 ||
         countAdded(After, Before, isIdleArithmetic) != 0 ||
         countAdded(After, Before, comparesLiterals) != 0;
}

} // namespace fold
