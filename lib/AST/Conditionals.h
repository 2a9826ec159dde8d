// Tells which declarations and macros an `#if` chooses, so that another build
// may have different ones. The entry point is `Conditionals::choose`.

#ifndef FOLD_AST_CONDITIONALS_H
#define FOLD_AST_CONDITIONALS_H

#include "AST/Branches.h"
#include "AST/ChosenBraces.h"
#include "AST/ChosenNames.h"
#include "AST/Inclusions.h"
#include "AST/MovingHeaders.h"
#include "AST/Namesakes.h"
#include "AST/UnseenMacros.h"
#include "clang/AST/Decl.h"
#include <map>

namespace fold {

/// A conditional chooses some text for a use if it encloses that text, and no
/// conditional with the same condition encloses the use. Include guards choose
/// nothing, nor do the conditionals of a system header, and nothing chooses a
/// standard header's text. A conditional also chooses the text of a header
/// whose place it decides: see `MovingHeaders`.
class Conditionals {
public:
  explicit Conditionals(FileOutlines &Files)
      : Files(Files), Macros(Files), Unseen(Files, Macros, *this),
        Text(Files, Macros, *this), Names(Files, Macros, Text, *this),
        Braces(Files, *this), Included(Files, Macros, *this),
        Moving(Files, Macros, *this), Functions(Files.context()) {}

  UserMacros &macros() { return Macros; }
  UnseenMacros &unseenMacros() { return Unseen; }
  ChosenText &text() { return Text; }
  ChosenNames &names() { return Names; }
  ChosenBraces &braces() { return Braces; }
  Inclusions &inclusions() { return Included; }
  Namesakes &namesakes() { return Functions; }

  /// Whether the user's files have any conditional but include guards, or a
  /// `##`, which can choose code too.
  bool exist();
  /// Whether there are none, or \p Tokens are the system's or unwritten.
  bool isBeyondDoubt(clang::SourceRange Tokens);
  /// Whether one encloses \p Where, or an inclusion that leads to it.
  bool isUnderCondition(clang::SourceLocation Where) {
    return !conditionsAt(Where).empty();
  }
  /// Whether one of those is an `#if 0`, so that no build has the text.
  bool isDisabled(clang::SourceLocation Where) {
    return llvm::any_of(conditionsAt(Where), [](const Test &Next) {
      return Next.Condition == "if 0 ";
    });
  }
  /// Whether they may choose the text at \p Where for some use.
  bool mayChoose(clang::SourceLocation Where) {
    return isUnderCondition(Where) || Moving.contain(Where);
  }
  /// Whether a guard round all of \p File, or `#pragma once`, keeps it from
  /// being read twice.
  bool isReadOnce(clang::FileID File);

  bool choose(clang::SourceLocation Where, clang::SourceLocation Use);
  bool chooseAny(llvm::ArrayRef<clang::SourceLocation> Places,
                 clang::SourceLocation Use) {
    return llvm::any_of(Places, [&](clang::SourceLocation Where) {
      return choose(Where, Use);
    });
  }
  /// Whether this one declaration is chosen, or a part of it that bears on its
  /// type.
  bool chooseDeclaration(const clang::Decl &D, clang::SourceLocation Use);
  /// Whether every declaration of \p D is chosen, so that its type may differ.
  bool choose(const clang::Decl &D, clang::SourceLocation Use);
  /// Whether some declaration of \p D is chosen, so that an attribute such as
  /// `const` or `noreturn` may be missing.
  bool chooseAttributesOf(const clang::Decl &D, clang::SourceLocation Use);

  /// Whether the definition of a macro that makes or passes on \p Token is
  /// chosen.
  bool chooseMacroAt(clang::SourceLocation Token, clang::SourceLocation Use);
  /// Whether such a macro has another definition that differs in
  /// more than its numbers, and one of the two is chosen. A chosen declaration
  /// of the name of a system's macro counts too.
  bool redefineMacroAt(clang::SourceLocation Token, clang::SourceLocation Use);

  /// Whether a conditional or an included file ends just before \p First, and
  /// may end in a word. That may be a specifier which this build skips.
  bool mayPrependWord(clang::SourceLocation First);

  /// Whether another build may read the full expression \p E in another way:
  /// with more tokens, as a macro's argument, or in another scope.
  bool mayReadOtherwise(const clang::Stmt &E, clang::SourceLocation Use);

  /// Whether a directive of a conditional stands between these tokens.
  bool liesWithin(clang::SourceRange Tokens);

  /// Whether some branch of the innermost conditional round \p Where has the
  /// word `volatile`.
  bool offerVolatile(clang::SourceLocation Where);

private:
  /// A branch in one inclusion of its file, or an `#include` of a macro.
  struct Test {
    llvm::StringRef Condition;
    clang::FileID File;
    /// The branch's index in its file.
    int Index = NoBranch;
  };

  const std::vector<Branch> &branchesOf(clang::FileID File);
  llvm::StringRef computedInclusionAt(clang::FileID File, unsigned Offset);
  /// The conditions round \p Where, and round the inclusions that lead to it
  /// from \p Outermost or the main file.
  llvm::SmallVector<Test> conditionsAt(clang::SourceLocation Where,
                                       clang::FileID Outermost = {});
  bool agree(const Test &One, const Test &Other);
  clang::FileID sharedHeaderRound(clang::SourceLocation Use,
                                  clang::SourceLocation Where);
  llvm::ArrayRef<clang::SourceLocation>
  unlikeDefinitions(clang::SourceLocation InDefinition);

  FileOutlines &Files;
  UserMacros Macros;
  UnseenMacros Unseen;
  ChosenText Text;
  ChosenNames Names;
  ChosenBraces Braces;
  Inclusions Included;
  MovingHeaders Moving;
  Namesakes Functions;
  std::optional<bool> Exist;
  std::map<const FileOutline *, std::vector<Branch>> Branches;
  llvm::DenseMap<const Directive *, std::vector<clang::SourceLocation>> Unlike;
};

} // namespace fold

#endif
