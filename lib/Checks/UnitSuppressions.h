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

  bool suppress(clang::SourceLocation Where, CheckId Kind);
  /// Those that name one of \p Enabled, and have suppressed nothing so far.
  std::vector<Note> unused(CheckSet Enabled);

private:
  Suppressions &of(clang::FileID File);

  const clang::SourceManager &Sources;
  /// By the file's text, which all its inclusions share.
  std::map<const char *, Suppressions> ByText;
};

} // namespace fold

#endif
