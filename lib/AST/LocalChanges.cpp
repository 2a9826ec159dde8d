#include "AST/LocalChanges.h"
#include "AST/Walk.h"

using namespace clang;

namespace fold {
namespace {

/// Whether \p Value chooses among several values.
bool isChoice(const Expr &Value) {
  const Expr *Bare = Value.IgnoreParenCasts();
  const auto *Call = dyn_cast<CallExpr>(Bare);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (Callee && Callee->getIdentifier())
    return llvm::any_of(
        std::array{"min", "clamp", "clip", "limit", "constrain"},
        [Callee](StringRef Word) {
          return Callee->getName().contains_insensitive(Word);
        });
  // Macros such as `min` hide their `?:` in the last two.
  return isa<ConditionalOperator, StmtExpr, ChooseExpr>(Bare);
}

const BinaryOperator *asAssignment(const Stmt *S) {
  if (const auto *Block = dyn_cast_if_present<CompoundStmt>(S))
    S = Block->body_back();
  const auto *Binary = dyn_cast_if_present<BinaryOperator>(S);
  return Binary && Binary->getOpcode() == BO_Assign ? Binary : nullptr;
}

/// The variable that \p If tests and then sets, or null.
const Decl *clampedBy(const IfStmt &If) {
  const BinaryOperator *Assignment = asAssignment(If.getThen());
  const Decl *Target =
      Assignment ? declarationOf(*Assignment->getLHS()) : nullptr;
  const auto IsTarget = [Target](const Stmt &S) {
    return isa<DeclRefExpr, MemberExpr>(S) &&
           declarationOf(cast<Expr>(S)) == Target;
  };
  return Target && If.getCond() && anyBelow(*If.getCond(), IsTarget) ? Target
                                                                     : nullptr;
}

} // namespace

const ValueDecl *declarationOf(const Expr &E) {
  const Expr *Bare = E.IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Bare))
    return Member->getMemberDecl();
  const auto *Name = dyn_cast<DeclRefExpr>(Bare);
  return Name ? Name->getDecl() : nullptr;
}

LocalChanges::LocalChanges(const Stmt &Body) {
  // A parent is met before its children, so a read is known when its name is.
  llvm::DenseSet<const Stmt *> Read;
  anyBelow(Body, [&](const Stmt &S) {
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&S)) {
      if (Cast->getCastKind() == CK_LValueToRValue)
        Read.insert(Cast->getSubExpr()->IgnoreParens());
    } else if (const auto *Name = dyn_cast<DeclRefExpr>(&S)) {
      if (!Read.erase(Name))
        Changed.insert(Name->getDecl());
    } else if (const auto *Unary = dyn_cast<UnaryOperator>(&S)) {
      if (Unary->getOpcode() == UO_AddrOf)
        Lent.insert(declarationOf(*Unary->getSubExpr()));
    } else if (const auto *If = dyn_cast<IfStmt>(&S)) {
      Clamped.insert(clampedBy(*If));
    } else if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
      for (const Decl *D : Declarations->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(D);
            Variable && Variable->getInit() && isChoice(*Variable->getInit()))
          Clamped.insert(Variable);
    } else if (const BinaryOperator *Assignment = asAssignment(&S);
               Assignment && isChoice(*Assignment->getRHS())) {
      Clamped.insert(declarationOf(*Assignment->getLHS()));
    }
    return false;
  });
  Lent.erase(nullptr);
  Clamped.erase(nullptr);
}

} // namespace fold
