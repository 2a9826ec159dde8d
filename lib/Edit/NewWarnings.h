// Whether an edit would raise a warning that the compile command asks for, and
// so break a build with `-Werror`. The entry point is `raisesWarning`.

#ifndef FOLD_EDIT_NEWWARNINGS_H
#define FOLD_EDIT_NEWWARNINGS_H

#include "AST/Ancestors.h"
#include "AST/EnabledWarnings.h"
#include "AST/LastingReads.h"
#include "Edit/Print.h"
#include "Edit/UseContext.h"

namespace fold {

/// \p Text is to take the place of \p Root, which stands at \p At.
bool raisesWarning(Ancestors At, const UseContext &Use, const Occurrence &Root,
                   const Printed &Text, LastingReads &Reads,
                   EnabledWarnings &Warnings, const clang::ASTContext &Context);

} // namespace fold

#endif
