// Writes numbers: as literals in the author's style (`spellLiteral`), and
// plainly for messages (`spellNumber`).

#ifndef FOLD_EDIT_LITERAL_H
#define FOLD_EDIT_LITERAL_H

#include "Algebra/Evaluate.h"
#include <string>

namespace fold {

/// A literal that the author wrote near the place of a new one.
struct Sample {
  llvm::StringRef Text;
  Type Ty;
};

/// Spells \p S, for which `hasLiteral` holds, in the manner of \p Samples:
/// their radix, letter case, digit separators and suffix. A float gets the
/// fewest digits that read back as the same value, in any format that \p
/// Dialect let the compiler read it in.
std::string spellLiteral(const Scalar &S, const Semantics &Dialect,
                         llvm::ArrayRef<Sample> Samples = {},
                         bool IsMask = false);

/// \p S in decimal and without a suffix, for a message.
std::string spellNumber(const Scalar &S);
std::string spellNumber(const Integer &N);

} // namespace fold

#endif
