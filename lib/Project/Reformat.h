// Runs clang-format over the edited ranges, for `--format-style`. The entry
// point is `layoutEdits`. A style is a value of clang-format's `--style`.

#ifndef FOLD_PROJECT_REFORMAT_H
#define FOLD_PROJECT_REFORMAT_H

#include "Report/SourceFile.h"
#include "llvm/Support/Error.h"

namespace fold {

/// An error if clang-format would not take \p Style for any file.
llvm::Error checkStyleName(llvm::StringRef Style);

/// An error if clang-format would not take \p Style for \p File.
llvm::Error checkStyleOf(const SourceFile &File, llvm::StringRef Style);

/// The edits to \p Edited that format what \p Made wrote there. They change no
/// token: only white space, and none within \p MacroCalls, since a macro may
/// turn its arguments into a string.
TextEdits layoutEdits(const SourceFile &Edited, const TextEdits &Made,
                      llvm::ArrayRef<Span> MacroCalls, llvm::StringRef Style);

} // namespace fold

#endif
