// What preprocessor directives mean for an edit. They count whether or not this
// build obeys them, because another build may. `Directives` has one method for
// each question, and lexes a file only if the answer needs that.

#ifndef FOLD_AST_DIRECTIVES_H
#define FOLD_AST_DIRECTIVES_H

#include "AST/EnabledWarnings.h"
#include "AST/FloatingPragmas.h"
#include "AST/ParallelPragmas.h"
#include "AST/StatementChoices.h"
#include "AST/Text.h"

namespace fold {

class Directives {
public:
  explicit Directives(FileOutlines &Files)
      : Files(Files), Context(Files.context()), Branches(Files),
        Statements(Branches), Floating(Files, Branches),
        Parallel(Files, Branches.macros()), Warnings(Context, Branches) {}

  Conditionals &conditionals() { return Branches; }
  StatementChoices &statements() { return Statements; }
  FloatingPragmas &floatingPragmas() { return Floating; }
  ParallelPragmas &parallelPragmas() { return Parallel; }
  EnabledWarnings &warnings() { return Warnings; }

  /// Whether another build could parse \p E differently, because a directive
  /// stands in it or next to it, or because its text is part of a macro.
  bool touch(const clang::Expr &E) { return touch(E.getSourceRange()); }
  bool touch(clang::SourceRange Tokens);

  /// Whether another build could have other code in \p Body, because it holds
  /// an `#if` or an `#include`, or because it is part of a macro.
  bool chooseCodeIn(const clang::Stmt &Body);

  /// Whether an edit of \p Text could change what the preprocessor does.
  /// \p IsArgument says that it is in the argument of a macro that is known to
  /// treat it as a value.
  bool reactToEdit(const Extent &Text, bool IsArgument = false) {
    return followsMacroName(Text) || hasActiveWord(Text) ||
           spansLineNumbers(Text) ||
           (Branches.inclusions().mayRepeat(Text.File) &&
            Branches.text().countMacrosRound(Text) > (IsArgument ? 1U : 0U));
  }

  /// Whether a file of the unit, or a `-D`, has an `optimize` attribute or
  /// pragma that makes arithmetic stricter. GCC obeys it, but Clang's tree does
  /// not show it.
  bool tightenArithmetic();

  /// Whether one of the user's files, in any branch, has a word that makes a
  /// vector type in C.
  bool mentionVectorTypes();

  /// Whether \p File may be compiled both as C and as C++. A header may leave
  /// the test of the language to another one, or to `__BEGIN_DECLS`.
  bool serveBothLanguages(clang::FileID File);

private:
  bool followsMacroName(const Extent &Text);
  bool spansLineNumbers(const Extent &Text);
  bool hasActiveWord(const Extent &Text);

  FileOutlines &Files;
  const clang::ASTContext &Context;
  Conditionals Branches;
  StatementChoices Statements;
  FloatingPragmas Floating;
  ParallelPragmas Parallel;
  EnabledWarnings Warnings;
  std::optional<bool> MentionsVectors;
  std::optional<bool> MainFileTestsLanguage;
  std::optional<bool> AnyFileTestsLanguage;
  std::optional<bool> TightensArithmetic;
};

} // namespace fold

#endif
