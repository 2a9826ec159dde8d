// Guesses what an invocation of a macro may do to the names round it, in any
// build. It reads all the definitions of the macro and of those that it uses.

#ifndef FOLD_AST_MACROPRODUCTS_H
#define FOLD_AST_MACROPRODUCTS_H

#include "AST/TypeNames.h"

namespace fold {

/// What some macros may declare, and what scopes they may open.
struct MacroProduct {
  llvm::SmallVector<llvm::StringRef, 2> Names;
  bool DeclaresArguments = false;
  /// If one pastes tokens, the words that it may join with its arguments.
  llvm::SmallVector<llvm::StringRef, 0> Fragments;
  bool OpensNamespace = false;
  bool IsUnbalanced = false;
  bool BeginsLambda = false;
};

class MacroProducts {
public:
  MacroProducts(UserMacros &Macros, TypeNames &Types,
                const clang::ASTContext &Context)
      : Macros(Macros), Types(Types), Context(Context) {}

  /// All that the macros named in \p Invoked may produce.
  MacroProduct ofAll(llvm::ArrayRef<llvm::StringRef> Invoked);

private:
  const MacroProduct &of(llvm::StringRef Macro);

  UserMacros &Macros;
  TypeNames &Types;
  const clang::ASTContext &Context;
  llvm::StringMap<MacroProduct> Known;
};

} // namespace fold

#endif
