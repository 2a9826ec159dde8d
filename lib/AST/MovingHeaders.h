// Finds the headers that another build may read at another place than this one
// did, because an `#if` encloses one of several `#include`s that lead to them.
// See `MovingHeaders`.

#ifndef FOLD_AST_MOVINGHEADERS_H
#define FOLD_AST_MOVINGHEADERS_H

#include "AST/UserMacros.h"

namespace fold {

class Conditionals;

class MovingHeaders {
public:
  MovingHeaders(FileOutlines &Files, UserMacros &Macros, Conditionals &Branches)
      : Files(Files), Macros(Macros), Branches(Branches) {}

  /// Whether the file of \p Where is such a header.
  bool contain(clang::SourceLocation Where) {
    return movementAt(Where) != Movement::None;
  }
  /// Whether that can change what the text at \p Where means to \p Use.
  bool affect(clang::SourceLocation Where, clang::SourceLocation Use);

private:
  enum class Movement : uint8_t {
    None,
    /// It may be read earlier, later or once more.
    InOrder,
    /// It may also be read in a namespace, a class or a function.
    Inward,
  };

  /// An `#include`, whether or not this build obeys it.
  struct Site {
    clang::FileID Includer;
    const Directive *Line;
  };

  Movement movementAt(clang::SourceLocation Where);
  void findAll();
  Movement movementBy(const Site &From);
  Movement ownMovementOf(clang::FileID Header, llvm::ArrayRef<Site> Sites);
  bool competesForMacro(clang::FileID File, unsigned Offset);

  FileOutlines &Files;
  UserMacros &Macros;
  Conditionals &Branches;
  /// Has each of the user's files once it is filled.
  llvm::DenseMap<const FileOutline *, Movement> Movements;
};

} // namespace fold

#endif
