// Finds the names in the text that another build expands to something which the
// tree does not show: a macro that is empty here, or a name that is a macro
// only there. `UnseenMacros::mayChange` asks about one stretch of text.

#ifndef FOLD_AST_UNSEENMACROS_H
#define FOLD_AST_UNSEENMACROS_H

#include "AST/FileOutline.h"
#include "Algebra/EnumSet.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include <optional>

namespace fold {

class Conditionals;

/// What another definition of a macro could do to the code round its name.
enum class MacroEffect : uint8_t {
  /// It adds operators to an expression, or takes a call's arguments as text.
  Expression,
  /// It adds a qualifier or a size to a declaration, or takes one away.
  Declaration,
  /// It writes a variable, or adds or removes a path through the function.
  Flow,
};

class UnseenMacros {
public:
  UnseenMacros(FileOutlines &Files, Conditionals &Branches)
      : Files(Files), Branches(Branches) {}

  /// Whether a name in \p Tokens, or directly beside them, may have \p Effect
  /// in a build that also has the code at \p Use.
  bool mayChange(clang::SourceRange Tokens, MacroEffect Effect,
                 clang::SourceLocation Use);

  /// Adds to \p Names every word in the definitions of those that are macros,
  /// in any branch, and so on. False if a chosen definition pastes tokens, and
  /// so can make any name.
  bool addWordsBehind(llvm::StringSet<> &Names, clang::SourceLocation Use);

  /// How many definitions the macro \p Name has in the user's files, in all
  /// branches.
  size_t countDefinitions(llvm::StringRef Name);
  /// Whether an `#if` chooses an `#undef` of \p Name.
  bool mayBeUndefined(llvm::StringRef Name, clang::SourceLocation Use);

private:
  /// All that the user's files say about one name, skipped text included.
  struct Macro {
    llvm::SmallVector<std::pair<clang::FileID, const Directive *>, 2>
        Definitions;
    /// Worked out when the name is first met.
    std::optional<EnumSet<MacroEffect>> Effects;
  };

  /// A name, with a range that reaches into the tokens on either side of it.
  struct Mention : ByteRange {
    const Macro *Named;
  };

  void readUserFiles();
  void readDefinitions(clang::FileID File);
  EnumSet<MacroEffect> effectsOf(llvm::StringRef Name, const Macro &M) const;
  const std::vector<Mention> &mentionsIn(clang::FileID File);

  FileOutlines &Files;
  Conditionals &Branches;
  llvm::StringMap<Macro> ByName;
  /// The places of each name's `#undef`.
  llvm::StringMap<llvm::SmallVector<clang::SourceLocation, 1>> Removals;
  llvm::DenseSet<const FileOutline *> Read;
  llvm::DenseMap<const FileOutline *, std::vector<Mention>> Mentions;
};

} // namespace fold

#endif
