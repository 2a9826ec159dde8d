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

/// Whether \p Name begins with one of \p Fragments, and ends with one or with a
/// digit.
bool mayBePastedFrom(llvm::StringRef Name,
                     llvm::ArrayRef<llvm::StringRef> Fragments);

class MacroProducts {
public:
  MacroProducts(UserMacros &Macros, TypeNames &Types,
                const clang::ASTContext &Context)
      : Macros(Macros), Types(Types), Context(Context) {}

  /// All that the macros named in \p Invoked may produce in \p Clause, also
  /// through the macros whose names they paste together.
  MacroProduct ofAll(llvm::ArrayRef<llvm::StringRef> Invoked,
                     llvm::ArrayRef<RawToken> Clause);

private:
  const MacroProduct &of(llvm::StringRef Macro);
  llvm::SmallVector<llvm::StringRef>
  pastedFrom(llvm::ArrayRef<llvm::StringRef> Fragments);

  UserMacros &Macros;
  TypeNames &Types;
  const clang::ASTContext &Context;
  llvm::StringMap<MacroProduct> Known;
  std::vector<llvm::StringRef> SortedNames;
};

} // namespace fold

#endif
