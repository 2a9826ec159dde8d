// Tells which declarations and macros an `#if` chooses, so that another build
// may have different ones. The entry point is `Conditionals::choose`.

#ifndef FOLD_AST_CONDITIONALS_H
#define FOLD_AST_CONDITIONALS_H

#include "AST/UnseenMacros.h"
#include "clang/AST/Decl.h"
#include <map>
#include <string>

namespace fold {

/// A conditional chooses some text for a use if it encloses that text, and no
/// conditional with the same condition encloses the use. Include guards choose
/// nothing, and neither does anything in a system header.
class Conditionals {
public:
  explicit Conditionals(FileOutlines &Files)
      : Files(Files), Unseen(Files, *this) {}

  UnseenMacros &unseenMacros() { return Unseen; }

  bool choose(clang::SourceLocation Text, clang::SourceLocation Use);
  /// Whether every declaration of \p D is chosen, so that its type may differ.
  bool choose(const clang::Decl &D, clang::SourceLocation Use);
  /// Whether some declaration of \p D is chosen, so that an attribute such as
  /// `const` or `noreturn` may be missing.
  bool chooseAttributesOf(const clang::Decl &D, clang::SourceLocation Use);

  /// Whether the definition of a macro that makes or passes on \p Token is
  /// chosen.
  bool chooseMacroAt(clang::SourceLocation Token, clang::SourceLocation Use);
  /// Whether the file of such a macro has another definition that differs in
  /// more than its numbers, and one of the two is chosen.
  bool redefineMacroAt(clang::SourceLocation Token, clang::SourceLocation Use);

  /// Whether chosen text, in the file of \p Function or that of \p Use, seems
  /// to declare a function of the same name. This build may have skipped it.
  bool mayOverload(const clang::FunctionDecl &Function,
                   clang::SourceLocation Use);

  /// Whether a directive of a conditional stands between these tokens.
  bool liesWithin(clang::SourceRange Tokens);

  /// Whether some branch of the innermost conditional round \p Where has the
  /// word `volatile`.
  bool offerVolatile(clang::SourceLocation Where);

private:
  static constexpr int NoBranch = -1;

  /// The text from one directive of a conditional to its next.
  struct Branch : ByteRange {
    /// The tokens of the directives that lead here. Empty for an include guard.
    std::string Condition;
    int Parent = NoBranch;
    /// The index of the first branch of its conditional.
    size_t First = 0;
  };

  const std::vector<Branch> &branchesOf(clang::FileID File);
  /// The conditions round \p Where, and round the inclusions that lead to it.
  llvm::SmallVector<llvm::StringRef> conditionsAt(clang::SourceLocation Where);
  bool chooseDeclaration(const clang::Decl &D, clang::SourceLocation Use);
  bool mayPrependWord(clang::SourceLocation First);
  llvm::ArrayRef<clang::SourceLocation>
  unlikeDefinitions(clang::SourceLocation InDefinition);

  FileOutlines &Files;
  UnseenMacros Unseen;
  std::map<const FileOutline *, std::vector<Branch>> Branches;
  llvm::DenseMap<const Directive *, std::vector<clang::SourceLocation>> Unlike;
};

} // namespace fold

#endif
