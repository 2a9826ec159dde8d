#ifndef FOLD_REPORT_DIAGNOSTIC_H
#define FOLD_REPORT_DIAGNOSTIC_H

#include "llvm/ADT/StringRef.h"
#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace fold {

// Findings as they outlive the compiler. A file goes by its name in the
// project: its real path, relative to the project's root if it lies below that.

/// A run of bytes in a file.
struct Span {
  unsigned Offset = 0;
  unsigned Length = 0;

  size_t end() const { return size_t{Offset} + Length; }
  auto operator<=>(const Span &) const = default;
};

struct TextEdit {
  Span Range;
  std::string Text;

  auto operator<=>(const TextEdit &) const = default;
};

struct Remark {
  std::string File;
  unsigned Offset = 0;
  std::string Message;
  /// Changes the value, so it is shown and never applied.
  std::optional<TextEdit> Suggestion;

  auto operator<=>(const Remark &) const = default;
};

struct Diagnostic {
  std::string File;
  unsigned Offset = 0;
  std::string CheckName;
  /// The text to underline. If there is none, empty and at `Offset`.
  Span Highlight;
  std::string Message;
  std::optional<TextEdit> Fix;
  std::vector<Remark> Notes;
  /// Why the fix was taken away; empty if it was not.
  std::string Withheld;
  /// The fix has been written to the file.
  bool Fixed = false;

  /// Takes the fix away, if there is one.
  void withhold(llvm::StringRef Reason) {
    if (Fix)
      Withheld = Reason.str();
    Fix.reset();
  }
  /// The notes, and last the reason why the fix is withheld.
  std::vector<Remark> notesToShow() const {
    std::vector<Remark> All = Notes;
    if (!Withheld.empty())
      All.push_back({File, Offset, "the fix is withheld: " + Withheld});
    return All;
  }
  auto operator<=>(const Diagnostic &) const = default;
};

/// Stands for a check's name in the report of a NOLINT that does nothing.
inline constexpr llvm::StringRef UnusedSuppressionName = "unused-nolint";

} // namespace fold

#endif
