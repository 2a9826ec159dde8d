// What the `#include`s of the user's files, in every branch, mean for the text
// that they name. See `Inclusions`.

#ifndef FOLD_AST_INCLUSIONS_H
#define FOLD_AST_INCLUSIONS_H

#include "AST/UserMacros.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace fold {

class Conditionals;

class Inclusions {
public:
  Inclusions(FileOutlines &Files, UserMacros &Macros, Conditionals &Branches)
      : Files(Files), Macros(Macros), Branches(Branches) {}

  /// The user's files that \p D, a directive of \p Includer, may include, by
  /// itself or through a file that this build does not read.
  llvm::SmallVector<clang::FileID> filesNamedBy(const Directive &D,
                                                clang::FileID Includer);
  /// Each time that this build entered the text of \p File.
  llvm::SmallVector<clang::FileID, 1> entriesOf(clang::FileID File);
  /// Whether more than one `#include`, in any branch, may name \p File.
  bool areSeveral(clang::FileID File);
  /// Whether this build or another may read \p File at a second place.
  bool mayRepeat(clang::FileID File);

  /// Whether \p Use lies in a header that relies on its includer for \p D.
  /// Another unit may then declare it in another way.
  bool includerProvides(const clang::Decl &D, clang::SourceLocation Use);

  /// Whether \p Text has an `#include`, whose file may choose what it declares.
  bool occurIn(clang::SourceRange Text);
  /// Whether \p Inclusion may name a file that ends in the middle of a
  /// declaration.
  bool mayEndInWord(const Directive &Inclusion, clang::FileID Includer);

  /// Whether an `#if` chooses a header that may overload \p Callee, as
  /// `<tgmath.h>` does with `fabs`, or a pragma that may rename it.
  bool chooseOverloadsOf(const clang::Decl &Callee, clang::SourceLocation Use);
  /// Whether an `#if` or a macro chooses a header whose text is unknown: an
  /// unread one of the user's, or one of the system's that is not standard.
  bool chooseUnreadFile(clang::SourceLocation Use);

private:
  using FileSet = llvm::SmallPtrSet<const FileOutline *, 4>;

  const FileSet &filesReachedFrom(clang::FileID Header);
  llvm::ArrayRef<clang::FileID> filesCalled(llvm::StringRef Name);
  bool namesUnreadFile(const Directive &Inclusion, clang::FileID Includer);
  bool enteredMainFile(const Directive &Inclusion, clang::FileID Includer);
  bool mayNameMainFile(const Directive &Computed, clang::FileID Includer);
  llvm::SmallVector<clang::FileID> unguardedCodeBesides(clang::FileID File);

  FileOutlines &Files;
  UserMacros &Macros;
  Conditionals &Branches;
  /// The key is a file's text, which all its entries share.
  llvm::DenseMap<const void *, llvm::SmallVector<clang::FileID, 1>> Entries;
  llvm::StringMap<llvm::SmallVector<clang::FileID, 1>> ByName;
  std::optional<llvm::DenseMap<const FileOutline *, size_t>> Counts;
  llvm::DenseMap<const FileOutline *, FileSet> Reached;
  std::optional<bool> MacroNamesMainFile;
  std::optional<llvm::SmallVector<clang::FileID>> UnguardedCode;
  std::optional<std::vector<clang::SourceLocation>> OfMathHeaders;
  std::optional<std::vector<clang::SourceLocation>> OfUnreadFiles;
};

} // namespace fold

#endif
