// All that the user's files say about each macro, in every branch of every
// `#if`. The preprocessor knows only the definitions that this build obeys.
// Some macros of the system's count too: see LibraryMacros.h.

#ifndef FOLD_AST_USERMACROS_H
#define FOLD_AST_USERMACROS_H

#include "AST/FileOutline.h"
#include "AST/Text.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace fold {

/// The tokens of \p D, with its `#` and without comments.
llvm::SmallVector<RawToken> tokensOf(const Directive &D, clang::FileID File,
                                     const clang::ASTContext &Context);

/// One `#define`, whether or not this build obeys it.
struct DefinitionText {
  clang::FileID File;
  const Directive *Line;
  clang::SourceLocation Where;
};

/// The parts of a definition after the macro's name.
struct MacroBody {
  llvm::SmallVector<llvm::StringRef, 2> Parameters;
  llvm::SmallVector<RawToken> Expansion;

  bool pastes() const;
};

struct UserMacro {
  llvm::SmallVector<DefinitionText, 1> Definitions;
  /// The places of its `#undef`s, `push_macro`s and `pop_macro`s.
  llvm::SmallVector<clang::SourceLocation, 0> Removals;
  /// One of those is not followed at once by a new definition, so that some
  /// code may see the bare name.
  bool MayBeUndefined = false;
  /// A system header defines it, but it may carry one of the user's choices.
  bool IsOfLibrary = false;
};

/// The files are read when the first question is asked.
class UserMacros {
public:
  explicit UserMacros(FileOutlines &Outlines) : Outlines(Outlines) {}

  /// The files outside the system's directories, with those of a preamble.
  llvm::ArrayRef<clang::FileID> files();
  /// Those, and the text that holds the command line's definitions.
  std::vector<clang::FileID> filesAndCommandLine();
  llvm::ArrayRef<clang::FileID> systemFiles();
  bool empty();
  std::vector<llvm::StringRef> names();
  /// Null if no directive defines or removes \p Name.
  const UserMacro *find(llvm::StringRef Name);
  /// Whether \p Name is among those, or is a macro of the system's. Another
  /// build may have `assert` if this one does not.
  bool isEverMacro(llvm::StringRef Name) {
    return Name == "assert" ||
           Outlines.context().Idents.get(Name).hadMacroDefinition() ||
           find(Name);
  }
  /// Whether \p File, which is the system's or the command line's, defines a
  /// macro that the user's files define too.
  bool haveRivalIn(clang::FileID File);
  /// Adds the names that \p Condition tests, and those in their definitions.
  /// False if it may change with no `#define` or `#undef` of one of them.
  bool collectNamesBehind(const Directive &Condition,
                          llvm::DenseSet<llvm::StringRef> &Into);
  /// Whether this build defines `static` or `volatile` outside the user's
  /// files, as `-Dstatic=` does for a unit test.
  bool commandHidesSpecifier();
  size_t countDefinitions(llvm::StringRef Name);
  /// Whether \p Name may be that of an include guard. A second definition can
  /// put other text in the guard's place, and an `#undef` can bring it in
  /// again.
  bool mayGuard(llvm::StringRef Name);
  MacroBody bodyOf(const DefinitionText &Definition) const;
  /// The place of its first `##`. Invalid if it has none.
  clang::SourceLocation firstPasteIn(const DefinitionText &Definition) const;
  bool anyPastes();

  /// \p Name, and each macro that its definitions mention, and so on.
  llvm::SmallVector<llvm::StringRef> macrosBehind(llvm::StringRef Name);
  /// Whether a definition of one of those has one of \p Words in it.
  bool mayExpandTo(llvm::StringRef Name, llvm::ArrayRef<llvm::StringRef> Words);

private:
  void read(clang::FileID File);
  void listFilesOnce();
  void readAllOnce();
  /// All inclusions of a file share this.
  const char *textOfFile(clang::FileID File) const;

  FileOutlines &Outlines;
  std::vector<clang::FileID> Files;
  std::vector<clang::FileID> Predefined;
  std::vector<clang::FileID> SystemFiles;
  bool IsRead = false;
  std::optional<bool> RestoresMacros;
  llvm::DenseSet<const char *> TextsWithRivals;
  llvm::StringMap<UserMacro> ByName;
};

} // namespace fold

#endif
