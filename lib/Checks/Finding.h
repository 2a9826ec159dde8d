#ifndef FOLD_CHECKS_FINDING_H
#define FOLD_CHECKS_FINDING_H

#include "Config/Options.h"
#include "clang/Basic/SourceLocation.h"
#include <optional>
#include <string>
#include <vector>

namespace fold {

// Every location here is a file location, never a macro location, and every
// range is a character range within one file.

/// Replaces the text in `Range` with `Text`.
struct Edit {
  clang::CharSourceRange Range;
  std::string Text;
};

struct Note {
  clang::SourceLocation Location;
  std::string Message;
  /// A repair that changes the value: an editor offers it, nothing applies it
  /// unasked. The message is complete without it.
  std::optional<Edit> Suggestion;
};

struct Finding {
  CheckId Kind = CheckId::Constant;
  clang::SourceLocation Location;
  /// The text to underline; invalid if there is none.
  clang::CharSourceRange Highlight;
  /// Without the check's name, which the host adds.
  std::string Message;
  /// Keeps the behaviour. The fixes of one analysis never overlap.
  std::optional<Edit> Fix;
  std::vector<Note> Notes;
};

} // namespace fold

#endif
