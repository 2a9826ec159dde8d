// Finds the names in the text that another build expands to something which the
// tree does not show: a macro that is empty here, or a name that is a macro
// only there. `UnseenMacros::mayChange` asks about one stretch of text.

#ifndef FOLD_AST_UNSEENMACROS_H
#define FOLD_AST_UNSEENMACROS_H

#include "AST/UserMacros.h"
#include "Algebra/EnumSet.h"
#include "llvm/ADT/StringSet.h"

namespace fold {

class Conditionals;

/// What another definition of a macro could do to the code round its name.
enum class MacroEffect : uint8_t {
  /// It adds operators to an expression, or takes a call's arguments as text.
  Expression,
  /// It writes a variable, or adds or removes a path through the function.
  Flow,
};

class UnseenMacros {
public:
  UnseenMacros(FileOutlines &Files, UserMacros &Macros, Conditionals &Branches)
      : Files(Files), Macros(Macros), Branches(Branches) {}

  /// Whether a name in \p Tokens, or directly beside them, may have \p Effect
  /// in a build that also has the code at \p Use.
  bool mayChange(clang::SourceRange Tokens, MacroEffect Effect,
                 clang::SourceLocation Use);

  /// Adds to \p Names every word in the definitions of those that are macros,
  /// in any branch, and so on. False if a chosen definition pastes tokens, and
  /// so can make any name.
  bool addWordsBehind(llvm::StringSet<> &Names, clang::SourceLocation Use);

private:
  /// A name, with a range that reaches into the tokens on either side of it.
  struct Mention : ByteRange {
    llvm::StringRef Name;
    EnumSet<MacroEffect> Effects;
  };

  std::optional<EnumSet<MacroEffect>> ownEffectsOf(llvm::StringRef Name);
  EnumSet<MacroEffect> effectsOf(llvm::StringRef Name);
  const std::vector<Mention> &mentionsIn(clang::FileID File);

  FileOutlines &Files;
  UserMacros &Macros;
  Conditionals &Branches;
  llvm::DenseMap<const FileOutline *, std::vector<Mention>> Mentions;
};

} // namespace fold

#endif
