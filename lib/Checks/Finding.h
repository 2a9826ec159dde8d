// What the analysis hands to a host: a `Finding`, with its notes and its `Fix`.
// Every location here is a file location, never a macro location, and every
// range is a character range within one file.

#ifndef FOLD_CHECKS_FINDING_H
#define FOLD_CHECKS_FINDING_H

#include "Config/Options.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>
#include <string>
#include <vector>

namespace fold {

/// Replaces the text in `Range` with `Text`. An empty range inserts.
struct Edit {
  clang::CharSourceRange Range;
  std::string Text;
};

/// One or more edits that are applied, voted on and withheld together. They lie
/// in the file of the finding or note that has them, in any order. No two
/// overlap or start at the same place.
struct Fix {
  llvm::SmallVector<Edit, 1> Edits;
};

struct Note {
  clang::SourceLocation Location;
  std::string Message;
  /// A repair that changes the value: an editor offers it, nothing applies it
  /// unasked. The message is complete without it.
  std::optional<Fix> Suggestion;
};

struct Finding {
  CheckId Kind = CheckId::Constant;
  /// The lowest level that reports it.
  Level Least = Level::Bugs;
  clang::SourceLocation Location;
  /// The text to underline; invalid if there is none.
  clang::CharSourceRange Highlight;
  /// Without the check's name, which the host adds.
  std::string Message;
  /// Keeps the behaviour. The fixes of one analysis never overlap.
  std::optional<Fix> Proposed;
  std::vector<Note> Notes;
  /// Why the fix was taken away; empty if it was not.
  std::string Withheld;
};

} // namespace fold

#endif
