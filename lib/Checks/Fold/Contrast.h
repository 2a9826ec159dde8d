// Quotes an expression and its new form for one message. `contrast` shortens
// both around the place where they differ.

#ifndef FOLD_CHECKS_FOLD_CONTRAST_H
#define FOLD_CHECKS_FOLD_CONTRAST_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace fold {

/// "'Old' Verb 'New'". If either is too long to quote whole, most of what they
/// share at the start and at the end is left out.
std::string contrast(llvm::StringRef Old, llvm::StringRef Verb,
                     llvm::StringRef New);

} // namespace fold

#endif
