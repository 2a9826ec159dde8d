// An `#if` or a chosen macro may hold a brace without its partner. The
// declarations that follow then lie in another struct or block in another
// build, although no `#if` encloses them. See `ChosenBraces::mayMove`.

#ifndef FOLD_AST_CHOSENBRACES_H
#define FOLD_AST_CHOSENBRACES_H

#include "AST/ChosenText.h"

namespace fold {

class ChosenBraces {
public:
  ChosenBraces(FileOutlines &Files, Conditionals &Branches)
      : Files(Files), Branches(Branches) {}

  /// Whether the declaration at \p Declared may lie in another scope in a build
  /// that has the code at \p Use.
  bool mayMove(clang::SourceLocation Declared, clang::SourceLocation Use);

private:
  class FileReader;

  /// The text from a chosen brace to the end of the outermost struct or block
  /// round it. If there is none, it runs to the end of the file.
  struct Stretch : ByteRange {
    /// The places in the conditionals that decide on the brace.
    llvm::SmallVector<clang::SourceLocation, 1> Choices;
  };

  void readAllOnce();

  FileOutlines &Files;
  Conditionals &Branches;
  llvm::DenseMap<const FileOutline *, std::vector<Stretch>> Stretches;
  /// The choices in headers that may leave a brace open for their includer.
  llvm::SmallVector<clang::SourceLocation> LeftOpen;
};

} // namespace fold

#endif
