// What the node that takes a value can observe of it: a call, an operator, an
// initialisation or a statement. The entry point is `useByConsumer`.

#ifndef FOLD_EDIT_CONSUMERUSE_H
#define FOLD_EDIT_CONSUMERUSE_H

#include "Edit/UseContext.h"

namespace fold {

/// \p Operand is an expression with its parentheses and implicit nodes.
UseContext useByConsumer(Ancestors Operand, const clang::ASTContext &Context);

/// The node that takes the object made at \p At.
Ancestors consumerOfObject(Ancestors At);

} // namespace fold

#endif
