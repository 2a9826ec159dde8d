// `SourceFile` keeps the text that was analysed, and turns its offsets into
// lines and columns. `applyEdits` gives the text after a fix.

#ifndef FOLD_REPORT_SOURCEFILE_H
#define FOLD_REPORT_SOURCEFILE_H

#include "Report/Diagnostic.h"
#include "llvm/ADT/ArrayRef.h"
#include <map>

namespace fold {

/// A place in a file, counted from 1.
struct Position {
  unsigned Line = 0;
  /// In bytes, as Clang counts.
  unsigned Column = 0;
};

/// The text that a file had when it was analysed.
class SourceFile {
public:
  SourceFile(std::string Path, std::string Contents);

  /// Absolute, and free of symbolic links.
  llvm::StringRef path() const { return Path; }
  llvm::StringRef text() const { return Text; }
  llvm::StringRef text(Span Range) const {
    return text().substr(Range.Offset, Range.Length);
  }

  Position positionOf(size_t Offset) const;

  /// The line that holds \p Offset, without its ending or a byte-order mark.
  llvm::StringRef lineAt(size_t Offset) const;

private:
  std::string Path;
  std::string Text;
  std::vector<unsigned> LineStarts;
};

/// By their names in the project.
using SourceFiles = std::map<std::string, SourceFile>;

/// Whether \p Edits are as `TextEdits` must be: in order, with no two that
/// overlap or start at the same place.
bool areInOrder(llvm::ArrayRef<TextEdit> Edits);

/// \p Text after \p Edits, which are in order and do not overlap.
std::string applyEdits(llvm::StringRef Text, llvm::ArrayRef<TextEdit> Edits);

} // namespace fold

#endif
