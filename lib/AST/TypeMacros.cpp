#include "AST/TypeMacros.h"
#include "AST/WrittenType.h"
#include "clang/AST/RecursiveASTVisitor.h"

using namespace clang;

namespace fold {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RecursiveASTVisitor names these.
class MacroFinder : public RecursiveASTVisitor<MacroFinder> {
public:
  explicit MacroFinder(const ASTContext &Context) : Context(Context) {}

  bool TraverseStmt(Stmt *S) { return true; }
  bool VisitTypeLoc(TypeLoc Part) {
    if (endsUserMacro(Part.getEndLoc(), Context))
      Found = Part.getEndLoc();
    return Found.isInvalid();
  }

  SourceLocation Found;

private:
  const ASTContext &Context;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

SourceLocation typeMacroIn(TypeLoc Written, const ASTContext &Context) {
  MacroFinder Finder(Context);
  Finder.TraverseTypeLoc(Written);
  return Finder.Found;
}

SourceLocation typeMacroIn(NestedNameSpecifierLoc Written,
                           const ASTContext &Context) {
  MacroFinder Finder(Context);
  Finder.TraverseNestedNameSpecifierLoc(Written);
  return Finder.Found;
}

} // namespace fold
