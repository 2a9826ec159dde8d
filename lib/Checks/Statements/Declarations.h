// Reads the declarations in a function, and decides which variables become
// `Local`s. See `DeclarationReader::read`.

#ifndef FOLD_CHECKS_STATEMENTS_DECLARATIONS_H
#define FOLD_CHECKS_STATEMENTS_DECLARATIONS_H

#include "Checks/Statements/ReadExpression.h"
#include "llvm/Support/GlobPattern.h"

namespace fold::statements {

class DeclarationReader {
public:
  /// The variables in \p Escaped do not become `Local`s. \p Temporaries are
  /// globs for names that a program made up.
  DeclarationReader(Body &Into, ExpressionReader &Values,
                    const DeclSet &Escaped, Origins &Types,
                    llvm::ArrayRef<std::string> Globs);

  /// Null if \p Variable cannot be a `Local`.
  Local *track(const clang::VarDecl &Variable);
  /// One declarator for each name in \p S, whose text is \p Text. Nothing
  /// unless it declares automatic variables without a constructor or a
  /// destructor.
  std::optional<llvm::SmallVector<Declarator, 1>> read(const clang::DeclStmt &S,
                                                       ByteRange Text);
  void noteInitializer(const Declarator &Part, Action &Initializer);
  /// Records the names that an opaque declaration declares at \p Position.
  void noteNames(const clang::DeclStmt &S, unsigned Position);

private:
  std::optional<Declarator> declaratorOf(const clang::VarDecl &Variable,
                                         unsigned From);

  Body &Into;
  ExpressionReader &Values;
  const DeclSet &Escaped;
  Origins &Types;
  llvm::SmallVector<llvm::GlobPattern, 0> Temporaries;
};

} // namespace fold::statements

#endif
