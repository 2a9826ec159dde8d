// A template of the library can call functions of the user's that no code of
// the user's names: argument-dependent lookup finds operators, `begin`, `get`
// and a few more. Their results decide types such as `range_value_t<Row>`.

#ifndef FOLD_AST_LIBRARYHOOKS_H
#define FOLD_AST_LIBRARYHOOKS_H

#include "AST/Text.h"

namespace fold {

/// The user's functions of these names in the namespace of \p Type.
llvm::SmallVector<const clang::NamedDecl *>
hooksFor(const clang::TagDecl &Type);

/// Whether \p Clause, which stands in a namespace, may declare one.
bool mayDeclareHook(llvm::ArrayRef<RawToken> Clause);

} // namespace fold

#endif
