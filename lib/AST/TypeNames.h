// Guesses which names are those of types in some build. Only that tells the
// declaration `real(x);` from the call `print(x);` in text that an `#if` skips.

#ifndef FOLD_AST_TYPENAMES_H
#define FOLD_AST_TYPENAMES_H

#include "AST/UserMacros.h"
#include "llvm/ADT/StringSet.h"

namespace fold {

/// The files are read when the first question is asked.
class TypeNames {
public:
  TypeNames(FileOutlines &Files, UserMacros &Macros)
      : Files(Files), Macros(Macros) {}

  bool mayInclude(llvm::StringRef Name);

private:
  void read(llvm::ArrayRef<CodeToken> Code);

  FileOutlines &Files;
  UserMacros &Macros;
  bool IsRead = false;
  llvm::StringSet<> Written;
};

} // namespace fold

#endif
