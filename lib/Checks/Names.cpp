#include "Checks/Names.h"
#include "AST/Walk.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {

Words wordsOf(const NamedDecl *D) {
  Words Result;
  if (!D || !D->getIdentifier())
    return Result;
  const std::string Snake = llvm::convertToSnakeFromCamelCase(D->getName());
  for (const StringRef Word : llvm::split(Snake, '_'))
    Result.push_back(Word.str());
  return Result;
}

Words wordsOf(const Expr &E) {
  const Expr *Bare = E.IgnoreParenCasts();
  while (const auto *Element = dyn_cast<ArraySubscriptExpr>(Bare))
    Bare = Element->getBase()->IgnoreParenCasts();
  return wordsOf(declarationNamedBy(*Bare));
}

bool hasWord(const Words &Name, ArrayRef<StringRef> Wanted) {
  return llvm::any_of(Name, [Wanted](StringRef Word) {
    return llvm::is_contained(Wanted, Word) ||
           (Word.consume_back("s") && llvm::is_contained(Wanted, Word));
  });
}

} // namespace fold
