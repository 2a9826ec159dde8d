// The using-directives of the user's files, also those that macros make. Every
// build may have one, and yet it may nominate a namespace that an `#if`
// chooses, behind any number of aliases. See `UsingDirectives`.

#ifndef FOLD_AST_USINGDIRECTIVES_H
#define FOLD_AST_USINGDIRECTIVES_H

#include "AST/UserMacros.h"

namespace fold {

struct TextScope;

class UsingDirectives {
public:
  struct Nomination {
    clang::SourceLocation Where;
    /// Null at the level of a namespace.
    const TextScope *Scope;
    /// The words on the way to the namespace.
    llvm::SmallVector<llvm::StringRef> Words;
    /// It is a `using enum`, whose type may come by any route.
    bool IsOfEnumeration;
  };

  explicit UsingDirectives(UserMacros &Macros) : Macros(Macros) {}

  /// Notes the directives and aliases in \p Clause, which begins at \p Where in
  /// \p Scope.
  void read(llvm::ArrayRef<RawToken> Clause, clang::SourceLocation Where,
            const TextScope *Scope);
  /// Follows the aliases. To be called when all clauses are read.
  void finish();

  llvm::ArrayRef<Nomination> all() const { return Nominations; }

private:
  bool mayGiveKeyword(const RawToken &Next);
  llvm::SmallVector<RawToken> withExpansions(llvm::ArrayRef<RawToken> Clause);

  UserMacros &Macros;
  std::vector<Nomination> Nominations;
  /// For each alias, the words in its definitions.
  llvm::StringMap<llvm::SmallVector<llvm::StringRef>> Aliases;
  /// The answers of `mayGiveKeyword` for macros.
  llvm::StringMap<bool> GivesKeyword;
};

} // namespace fold

#endif
