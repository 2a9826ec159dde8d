// Chooses the variables that facts may be about: those that nothing can change
// unseen. The entry point is `TrackedLocals::find`.

#ifndef FOLD_LIFT_TRACKEDLOCALS_H
#define FOLD_LIFT_TRACKEDLOCALS_H

#include "AST/Directives.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"

namespace fold {

/// A deeper function gives no facts, because Clang's CFG builder recurses.
inline constexpr unsigned MaxFunctionDepth = 1024;

/// An assignment, an increment or a decrement of a named variable.
struct Write {
  const clang::VarDecl *Target = nullptr;
  /// The right side of a plain assignment.
  const clang::Expr *Assigned = nullptr;
  /// 1 if it can only raise the variable, -1 if only lower it, otherwise 0.
  int Direction = 0;
};

/// The write that \p S itself performs, if any.
std::optional<Write> writeOf(const clang::Stmt &S,
                             const clang::ASTContext &Context);

/// The local integers of one function whose every change can be seen: each is a
/// statement of its own, and nothing else has their address.
class TrackedLocals {
public:
  struct Usage {
    unsigned Reads = 0;
    bool Rises = false;
    bool Falls = false;
    bool Escapes = false;
  };

  TrackedLocals(const clang::Decl &Function, const clang::ASTContext &Context,
                Directives &Preprocessing, bool HasOtherBuilds = true);

  /// Null unless \p D is tracked. Nothing is tracked in a function whose
  /// control flow could differ in another build.
  const Usage *find(const clang::Decl *D) const;

  /// Whether a macro that always leaves was believed, as there is only one
  /// build.
  bool reliesOnMacroExit() const { return HasMacroExit; }
  /// Whether nothing is tracked because the function is nested too deeply.
  bool isTooDeep() const { return IsTooDeep; }

private:
  llvm::DenseMap<const clang::VarDecl *, Usage> ByVariable;
  bool HasMacroExit = false;
  bool IsTooDeep = false;
};

} // namespace fold

#endif
