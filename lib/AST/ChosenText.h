// Tells whether a stretch of source text may preprocess to other tokens in
// another build. It reads the text itself, skipped branches included, and so
// needs no knowledge of what the tokens mean. See `ChosenText`.

#ifndef FOLD_AST_CHOSENTEXT_H
#define FOLD_AST_CHOSENTEXT_H

#include "AST/UserMacros.h"

namespace fold {

class Conditionals;

/// A clause is a declaration or a statement, up to the next semicolon or brace.
inline bool endsClause(clang::tok::TokenKind Kind) {
  return Kind == clang::tok::semi || Kind == clang::tok::l_brace ||
         Kind == clang::tok::r_brace;
}

/// What can make a macro expand otherwise: directives that stand in an `#if`,
/// for the macro itself or for one that it uses. Each `##` counts too, because
/// it can make the name of a chosen macro, or select one by a value.
struct MacroChoices {
  /// These may change more than the value of a number or a decoration.
  llvm::SmallVector<clang::SourceLocation, 1> OfMeaning;
  /// These change no more than that, as far as the source shows.
  llvm::SmallVector<clang::SourceLocation, 1> OfValue;
  /// It pastes tokens, and so may lead to a macro that no word names.
  bool Pastes = false;
};

class ChosenText {
public:
  /// How much of a text must be the same in every build.
  enum Scrutiny : uint8_t {
    /// The parts that can give a declaration its type. What stands in braces or
    /// square brackets does not, apart from attributes and qualifiers.
    Outline,
    /// All of it, apart from the values of numbers.
    Tokens,
    /// The values too.
    Values,
  };

  ChosenText(FileOutlines &Files, UserMacros &Macros, Conditionals &Branches)
      : Files(Files), Macros(Macros), Branches(Branches) {}

  /// Whether \p Text may differ between two builds that both have the code at
  /// \p Use.
  bool varies(clang::SourceRange Text, Scrutiny How, clang::SourceLocation Use);
  /// The same for all of the declaration or statement round \p Text. That takes
  /// in the macros at its ends that are empty in this build.
  bool variesInClause(clang::SourceRange Text, Scrutiny How,
                      clang::SourceLocation Use);

  /// Whether some parenthesis round \p Use follows a name that another build
  /// may define as a macro which takes the text apart.
  bool mayBeArgumentOfMacro(clang::SourceLocation Use);
  /// How many parentheses round \p Text follow a name that is a macro anywhere
  /// in the unit. Another inclusion of the file may expand them all.
  size_t countMacrosRound(const Extent &Text) {
    return invocationsRound(Text.File, Text.Begin).size();
  }

  /// Whether, with all branches together, further braces are open at \p Inner
  /// than the one at \p Opening.
  bool mayLieDeeper(clang::SourceLocation Opening, clang::SourceLocation Inner);

  /// Whether \p Word is built in or a macro of the system's here, as `bool` and
  /// `errno` are, while chosen text declares it.
  bool mayBeDeclaredInstead(llvm::StringRef Word, clang::SourceLocation Use);

  const MacroChoices &choicesOf(llvm::StringRef Macro);
  /// Whether \p Choice, one of those, is a `##` and no directive.
  bool isPaste(clang::SourceLocation Choice) const {
    return ChosenPastes.contains(Choice);
  }
  /// Whether the `)` at \p Offset closes the arguments of what may be a macro.
  bool endsInvocation(clang::FileID File, unsigned Offset);

private:
  /// The tokens of a file from `First` to `Last`, both included.
  struct Span {
    clang::FileID File;
    size_t First;
    size_t Last;
  };

  /// The parentheses after the name of a macro, and the innermost such pair
  /// round them.
  struct Invocation : ByteRange {
    llvm::StringRef Macro;
    int Outer;
  };

  const std::vector<Invocation> &invocationsIn(clang::FileID File);
  /// Those that enclose \p Offset, from the inside out.
  llvm::SmallVector<Invocation> invocationsRound(clang::FileID File,
                                                 unsigned Offset);
  std::optional<Span> spanOf(clang::SourceRange Text);
  bool varies(Span Text, Scrutiny How, clang::SourceLocation Use);
  bool changesOnlyValues(llvm::StringRef Name, const UserMacro &Macro);

  FileOutlines &Files;
  UserMacros &Macros;
  Conditionals &Branches;
  llvm::StringMap<MacroChoices> Choices;
  llvm::DenseSet<clang::SourceLocation> ChosenPastes;
  llvm::DenseMap<const FileOutline *, std::vector<Invocation>> Invocations;
};

} // namespace fold

#endif
