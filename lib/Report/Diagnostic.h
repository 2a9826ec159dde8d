// `Diagnostic` is a finding as the tool keeps it once the compiler has gone:
// plain data, with file names and byte offsets in place of Clang's locations.
// A file's name is its real path, relative to the project's root if below it.

#ifndef FOLD_REPORT_DIAGNOSTIC_H
#define FOLD_REPORT_DIAGNOSTIC_H

#include "Config/Options.h"
#include "llvm/ADT/StringRef.h"
#include <compare>
#include <string>
#include <vector>

namespace fold {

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

/// Edits to one file, in order. No two overlap or start at the same place.
using TextEdits = std::vector<TextEdit>;

/// A note on a diagnostic.
struct Remark {
  std::string File;
  unsigned Offset = 0;
  std::string Message;
  /// A repair that changes the value, so it is shown and never applied. Empty
  /// if there is none.
  TextEdits Suggestion;

  auto operator<=>(const Remark &) const = default;
};

struct Diagnostic {
  std::string File;
  unsigned Offset = 0;
  std::string CheckName;
  /// The text to underline. If there is none, empty and at `Offset`.
  Span Highlight;
  std::string Message;
  /// The safe fix, whose edits are made all together or not at all. Empty if
  /// there is none.
  TextEdits Fix;
  std::vector<Remark> Notes;
  /// Why the fix was taken away; empty if it was not.
  std::string Withheld;
  /// The lowest level that reports it.
  Level Least = Level::Cleanup;
  /// The fix has been written to the file.
  bool Fixed = false;

  bool hasFix() const { return !Fix.empty(); }

  /// Takes the fix away, if there is one.
  void withhold(llvm::StringRef Reason) {
    if (hasFix())
      Withheld = Reason.str();
    Fix.clear();
  }
  /// The notes, and last the reason why the fix is withheld.
  std::vector<Remark> notesToShow() const {
    std::vector<Remark> All = Notes;
    if (!Withheld.empty())
      All.push_back({File, Offset, "the fix is withheld: " + Withheld});
    return All;
  }
  /// For a format that has no place for notes.
  std::string messageWithNotes(llvm::StringRef Separator) const {
    std::string Text = Message;
    for (const Remark &Note : notesToShow())
      Text += Separator.str() + Note.Message;
    return Text;
  }
  auto operator<=>(const Diagnostic &) const = default;
};

/// Stands for a check's name in the report of a NOLINT that does nothing.
inline constexpr llvm::StringRef UnusedSuppressionName = "unused-nolint";

} // namespace fold

#endif
