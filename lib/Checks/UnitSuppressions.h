// Finds the `NOLINT` comments that cover a place in a translation unit, and
// those that covered nothing. Config/NoLint.h reads the comments themselves.

#ifndef FOLD_CHECKS_UNITSUPPRESSIONS_H
#define FOLD_CHECKS_UNITSUPPRESSIONS_H

#include "Checks/Finding.h"
#include "Config/NoLint.h"
#include <map>

namespace fold {

/// The `NOLINT` comments of a unit's files, read when first needed.
class UnitSuppressions {
public:
  explicit UnitSuppressions(const clang::SourceManager &Sources)
      : Sources(Sources) {}

  /// The checks that are turned off for any part of \p Tokens.
  CheckSet covering(clang::SourceRange Tokens) { return lookUp(Tokens, {}); }
  /// Whether \p Kind is among those. If so, the comment counts as used.
  bool suppress(clang::SourceRange Tokens, CheckId Kind) {
    return lookUp(Tokens, {Kind}).contains(Kind);
  }
  /// Those that name one of \p Enabled, and have suppressed nothing so far.
  std::vector<Note> unused(CheckSet Enabled);

private:
  CheckSet lookUp(clang::SourceRange Tokens, CheckSet Using);
  Suppressions &of(clang::FileID File);

  const clang::SourceManager &Sources;
  /// By the file's text, which all its inclusions share.
  std::map<const char *, Suppressions> ByText;
};

} // namespace fold

#endif
