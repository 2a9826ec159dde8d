// Procedures for `~`, `&`, `|` and `^`: `simplifyByKnownBits` and
// `simplifyByTruthTable`. DemandedBits.h and MixedBits.h have two more, and
// share the vocabulary here.

#ifndef FOLD_SIMPLIFY_BITWISE_H
#define FOLD_SIMPLIFY_BITWISE_H

#include "Simplify/Candidates.h"

namespace fold {

/// Offers what the known bits of its operands make of a shift or a bitwise
/// operation: a constant, or one operand.
void simplifyByKnownBits(Candidates &Out);

/// Offers the shortest formula with the truth table of a bitwise operation that
/// has at most three distinct operands, constants included.
void simplifyByTruthTable(Candidates &Out);

/// Offers a bitwise operation with its masks merged, or with two operands of a
/// chain of one operator merged, wherever they stand. A sum of operands with no
/// bit in common counts as `|`.
void regroupBits(Candidates &Out);

/// Offers `x == y` for `(x & y) == (x | y)`.
void compareByTruthTable(Candidates &Out);

/// A function of three bits: bit i is its value at the input i.
using TruthTable = uint8_t;

/// The table of \p T over \p Operands, to which its own operands are added.
/// Nothing if there are more than three.
std::optional<TruthTable> truthTableOf(Term T,
                                       llvm::SmallVectorImpl<Term> &Operands);

/// Different ways to write one value.
using Forms = llvm::SmallVector<Term, 2>;

/// The shortest formula for \p Wanted without `^`, and the shortest of all.
/// None if the table depends on a missing operand.
Forms formulasFor(TruthTable Wanted, llvm::ArrayRef<Term> Operands,
                  TermPool &Pool);

/// A shift or a bitwise operation with a constant.
struct BitOperation {
  Op Kind;
  Term Operand;
  llvm::APInt Constant;

  unsigned count() const { return Constant.getZExtValue(); }
};

/// Also sees an unsigned `/` or `%` by a power of two as a shift or a mask.
std::optional<BitOperation> asBitOperation(Term T);

/// A constant with these bits. One with the highest bit is written with `~` if
/// that is shorter, and then suits every width.
Term maskTerm(const llvm::APInt &Bits, Type Ty, TermPool &Pool);

} // namespace fold

#endif
