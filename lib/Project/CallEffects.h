// `CallEffects` tells whether a fix may drop a call, for the comparison after
// an edit. It shares no code with the analysis, whose work it checks.

#ifndef FOLD_PROJECT_CALLEFFECTS_H
#define FOLD_PROJECT_CALLEFFECTS_H

#include "llvm/ADT/DenseMap.h"

namespace clang {
class Expr;
class FunctionDecl;
class Stmt;
} // namespace clang

namespace fold {

/// What \p S assigns to, increments or decrements; null if it is no write.
const clang::Expr *targetOfWrite(const clang::Stmt &S);

/// Whether \p Target is a local variable that is not volatile, or part of one.
bool isLocalObject(const clang::Expr &Target);

bool isVolatileRead(const clang::Stmt &S);

class CallEffects {
public:
  /// False if a call of \p Callee does nothing but give a value. A math
  /// function counts as such although it may set `errno`.
  bool mayHaveEffects(const clang::FunctionDecl &Callee);

private:
  bool examine(const clang::FunctionDecl &Callee);
  bool hasEffects(const clang::Stmt *S, bool InConstructor);

  llvm::DenseMap<const clang::FunctionDecl *, bool> Known;
};

} // namespace fold

#endif
