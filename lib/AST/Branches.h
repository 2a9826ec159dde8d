// The branches of a file's conditionals, with their conditions, and which of
// them are only include guards. The entry point is `readBranches`.

#ifndef FOLD_AST_BRANCHES_H
#define FOLD_AST_BRANCHES_H

#include "AST/UserMacros.h"
#include <string>

namespace fold {

inline constexpr int NoBranch = -1;

/// The text from one directive of a conditional to its next.
struct Branch : ByteRange {
  /// The tokens of the directives that lead here. Empty for an include guard.
  std::string Condition;
  int Parent = NoBranch;
  /// The index of the first branch of its conditional.
  size_t First = 0;
  /// The directive that opens it.
  const Directive *Line = nullptr;
};

/// In the order of the text, whether or not this build takes them.
std::vector<Branch> readBranches(clang::FileID File, FileOutlines &Files,
                                 UserMacros &Macros);

} // namespace fold

#endif
