// A fact that holds in the parsed build may fail in another, which takes other
// paths through the function or writes other variables. See `doubtsAbout`.

#ifndef FOLD_LIFT_FLOWDOUBTS_H
#define FOLD_LIFT_FLOWDOUBTS_H

#include "AST/Directives.h"
#include "llvm/ADT/StringSet.h"

namespace fold {

/// What another build may do differently in one function.
struct FlowDoubts {
  /// It may take other paths.
  bool AboutPaths = false;
  /// It may write the variables with these names.
  llvm::StringSet<> AboutVariables;
};

FlowDoubts doubtsAbout(const clang::Decl &Function, Directives &Preprocessing);

/// Whether the flow of \p Function shows in its own text. It has only everyday
/// syntax, gets no code from a macro, and calls nothing that never returns or,
/// in C++, that could take a reference.
bool isSelfContained(const clang::Decl &Function);

/// Whether a word in \p Function is a macro in some build, if only an empty
/// one. This lexes all of the user's files.
bool mayNameMacro(const clang::Decl &Function, UserMacros &Macros);

} // namespace fold

#endif
