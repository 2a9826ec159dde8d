// Runs clang-format over the edited ranges, for `--format-style`. The entry
// point is `withFormatting`.

#ifndef FOLD_PROJECT_REFORMAT_H
#define FOLD_PROJECT_REFORMAT_H

#include "Report/SourceFile.h"
#include "llvm/Support/Error.h"

namespace fold {

/// \p Edits to \p File, joined with those that format the edited ranges in
/// \p Style, which is a value of clang-format's `--style`.
llvm::Expected<std::vector<TextEdit>>
withFormatting(const SourceFile &File, llvm::ArrayRef<TextEdit> Edits,
               llvm::StringRef Style);

/// An error if clang-format would not take \p Style for any file.
llvm::Error checkStyleName(llvm::StringRef Style);

} // namespace fold

#endif
