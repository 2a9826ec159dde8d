// Tells whether the instances of a template may differ in more than their
// arguments. The entry point is `mayBeSpecialised`.

#ifndef FOLD_AST_SPECIALISATIONS_H
#define FOLD_AST_SPECIALISATIONS_H

#include "clang/AST/DeclTemplate.h"

namespace fold {

/// Whether the user has specialised \p Template, or a member of one of its
/// instances in a way that can change a type. True for a variable template.
bool mayBeSpecialised(const clang::TemplateDecl &Template);

} // namespace fold

#endif
