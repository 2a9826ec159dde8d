// An index of the names that chosen text may declare, whether this build parses
// that text or skips it. Such a declaration can hide, overload or specialise
// the one that this build finds. The entry point is `ChosenNames::rivalsOf`.

#ifndef FOLD_AST_CHOSENNAMES_H
#define FOLD_AST_CHOSENNAMES_H

#include "AST/ChosenText.h"
#include "AST/MacroProducts.h"
#include "AST/UsingDirectives.h"
#include <deque>

namespace fold {

/// The text between a pair of braces that is a scope of its own: a class or a
/// block. Namespaces and enumerations are none, since their names get out.
struct TextScope : ByteRange {
  /// The file's text, which all its inclusions share.
  const char *Buffer;

  bool contains(clang::SourceLocation Where,
                const clang::SourceManager &Sources) const;
};

/// A declaration that only some builds have.
struct Rival {
  clang::SourceLocation Where;
  /// Null at the level of a namespace.
  const TextScope *Scope;
  /// A place in the conditional that decides on it. That is `Where`, or the
  /// definition of a macro.
  clang::SourceLocation Choice;
  /// It specialises a template for the name, and so only templates can tell.
  bool OnlyCustomises = false;
};

class ChosenNames {
public:
  ChosenNames(FileOutlines &Files, UserMacros &Macros, ChosenText &Text,
              Conditionals &Branches)
      : Files(Files), Macros(Macros), Text(Text), Branches(Branches),
        Types(Files, Macros), Products(Macros, Types, Files.context()),
        Nominations(Macros) {}

  /// The declarations of \p Name that a build with the code at \p Use may have
  /// or lack. All operators and conversions go by the name `operator`.
  llvm::SmallVector<Rival> rivalsOf(llvm::StringRef Name,
                                    clang::SourceLocation Use);
  /// Whether one of those stands outside all braces, and spells \p Name out.
  bool mayDeclareInPlaceOf(llvm::StringRef Name, clang::SourceLocation Use);
  /// As `rivalsOf`, for what can bring in any name, as a using-directive does.
  llvm::SmallVector<Rival> rivalsOfAnyName(clang::SourceLocation Use);
  /// Whether a chosen brace, which this build skips, closes the block round
  /// \p Declared before \p Use.
  bool mayEndScopeOf(clang::SourceLocation Declared, clang::SourceLocation Use);
  /// Whether chosen text between \p From and \p Use may open a block or a
  /// lambda, so that another build has other scopes there.
  bool mayRegroup(clang::SourceLocation From, clang::SourceLocation Use);

private:
  class FileReader;

  /// A declaration of some name that begins and ends with one of `Fragments`.
  struct Pasted : Rival {
    llvm::SmallVector<llvm::StringRef> Fragments;
  };

  void readAllOnce();

  FileOutlines &Files;
  UserMacros &Macros;
  ChosenText &Text;
  Conditionals &Branches;
  TypeNames Types;
  MacroProducts Products;
  bool IsRead = false;
  std::deque<TextScope> Scopes;
  llvm::StringMap<llvm::SmallVector<Rival, 1>> ByName;
  std::vector<Pasted> OfPastedNames;
  std::vector<Rival> OfAnyName;
  /// The chosen braces that close what was opened before their conditional.
  std::vector<Rival> Closings;
  /// The chosen text that opens a scope for the code after it.
  std::vector<Rival> Regroupings;
  /// For each name `x`, the statements `T(x);` that every build has. They
  /// declare it where `T` is a type.
  llvm::StringMap<llvm::SmallVector<std::pair<llvm::StringRef, Rival>, 1>>
      InCalls;
  UsingDirectives Nominations;
};

} // namespace fold

#endif
