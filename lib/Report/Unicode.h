// JSON and YAML hold Unicode, but source text need not be UTF-8. `asUnicode`
// makes a text or a diagnostic fit for them.

#ifndef FOLD_REPORT_UNICODE_H
#define FOLD_REPORT_UNICODE_H

#include "Report/SourceFile.h"

namespace fold {

/// \p Text with U+FFFD for each byte that is not part of a UTF-8 character.
std::string asUnicode(llvm::StringRef Text);

/// \p D with valid messages, and without any fix that would be damaged.
Diagnostic asUnicode(Diagnostic D);

/// The column of \p Offset in code points, from 1. A byte that is not part of a
/// UTF-8 character counts as one.
size_t characterColumnAt(const SourceFile &File, size_t Offset);

} // namespace fold

#endif
