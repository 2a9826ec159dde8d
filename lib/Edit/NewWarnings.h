// Whether an edit would raise a warning that the compile command asks for, and
// so break a build with `-Werror`. The entry point is `raisesWarning`.

#ifndef FOLD_EDIT_NEWWARNINGS_H
#define FOLD_EDIT_NEWWARNINGS_H

#include "AST/Ancestors.h"
#include "AST/LastingReads.h"
#include "Edit/Print.h"

namespace fold {

/// Whether the command, or a pragma before \p Where, turns the warning \p ID
/// on. `-w` does not count for the command's warnings, because a host may add
/// it to silence the compiler.
bool isWarningEnabled(unsigned ID, const clang::ASTContext &Context,
                      clang::SourceLocation Where = {});

/// \p Text is to take the place of \p Root, which stands at \p At.
bool raisesWarning(Ancestors At, const Occurrence &Root, const Printed &Text,
                   LastingReads &Reads, const clang::ASTContext &Context);

} // namespace fold

#endif
