// Cheap questions that the bug checks ask about an operand before they lift
// anything: which bits it can have, and whether two are spelled alike.

#ifndef FOLD_CHECKS_BUGS_OPERANDS_H
#define FOLD_CHECKS_BUGS_OPERANDS_H

#include "Checks/CheckContext.h"

namespace fold {

inline constexpr uint64_t EveryBit = ~uint64_t{0};

/// Whether a number with these possible bits may be negative, or of any size.
inline bool isUnbounded(uint64_t Bits) { return Bits >> 63 != 0; }

/// The bits that the integer \p Written can have, going by types, masks and
/// shifts. Unless `isUnbounded` holds, that is also its greatest value.
uint64_t possibleBits(const clang::Expr &Written, CheckContext &Ctx,
                      unsigned Depth = 0);

/// The value of \p E in this build, if it is a constant and not negative.
std::optional<uint64_t> naturalOf(const clang::Expr &E, CheckContext &Ctx);

/// Whether \p E is made of literals that stand in the file, with no name.
bool isWrittenNumber(const clang::Expr &E);

/// The same tree from the same tokens, so that they are equal in every build.
bool isSpelledAlike(const clang::Expr &A, const clang::Expr &B,
                    const CheckContext &Ctx);

/// Whether \p A and \p B are spelled alike, pure, and no constants.
bool isSameOperand(const clang::Expr &A, const clang::Expr &B,
                   const CheckContext &Ctx);

/// What tells most operands apart without comparing their trees.
std::pair<const clang::Decl *, const clang::Decl *>
outlineOf(const clang::Expr &Operand);

/// \p E as a binary operator of one of the \p Wanted kinds, or null. Looks
/// through parentheses and implicit conversions.
const clang::BinaryOperator *
asBinary(const clang::Expr &E,
         std::initializer_list<clang::BinaryOperatorKind> Wanted);

/// The operands of \p Top and of the operators of its kind below it, left to
/// right. Of a very long chain, only the last ones.
llvm::SmallVector<const clang::Expr *>
operandsOfChain(const clang::BinaryOperator &Top);

/// Whether the operator at \p At is no operand of one of the same kind.
bool isTopOfChain(Ancestors At);

/// \p Bits in hexadecimal.
std::string spellBits(uint64_t Bits);

} // namespace fold

#endif
