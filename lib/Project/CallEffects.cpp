#include "Project/CallEffects.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace fold {
namespace {

/// The operand of \p E, if \p E is the operator \p Opcode.
const Expr *operandOf(const Expr &E, UnaryOperatorKind Opcode) {
  const auto *Unary = dyn_cast<UnaryOperator>(E.IgnoreParenImpCasts());
  return Unary && Unary->getOpcode() == Opcode ? Unary->getSubExpr() : nullptr;
}

/// `x` for `*&x`, and otherwise \p E itself.
const Expr *withoutDetour(const Expr *E) {
  const Expr *Pointer = operandOf(*E, UO_Deref);
  const Expr *Object = Pointer ? operandOf(*Pointer, UO_AddrOf) : nullptr;
  return Object ? withoutDetour(Object) : E;
}

/// The object of which \p E is a member or an element, or else \p E itself.
const Expr &wholeObjectOf(const Expr &E) {
  const Expr *Inner = withoutDetour(&E)->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Inner)) {
    const ValueDecl *Field = Member->getMemberDecl();
    if (const Expr *Object = operandOf(*Member->getBase(), UO_AddrOf);
        Object && isa<FieldDecl>(Field) && !Field->getType()->isReferenceType())
      return wholeObjectOf(*Object);
    if (isa<FieldDecl>(Field) && !Field->getType()->isReferenceType() &&
        (!Member->isArrow() ||
         isa<CXXThisExpr>(Member->getBase()->IgnoreParenImpCasts())))
      return wholeObjectOf(*Member->getBase());
  }
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Inner))
    if (!Element->getBase()->IgnoreParenImpCasts()->getType()->isPointerType())
      return wholeObjectOf(*Element->getBase());
  if (const auto *Lanes = dyn_cast<ExtVectorElementExpr>(Inner))
    if (!Lanes->isArrow())
      return wholeObjectOf(*Lanes->getBase());
  return *Inner;
}

bool isValueOnlyBuiltin(const FunctionDecl &F) {
  const unsigned Id = F.getBuiltinID();
  const Builtin::Context &Builtins = F.getASTContext().BuiltinInfo;
  return Id != 0 && (Builtins.isConst(Id) || Builtins.isPure(Id) ||
                     Builtins.isConstWithoutErrnoAndExceptions(Id) ||
                     Builtins.isConstWithoutExceptions(Id));
}

/// For a function of a system header, whose body was not parsed: whether it
/// takes and gives only numbers, as `std::abs` and `std::max` do.
bool worksOnNumbers(const FunctionDecl &F) {
  const auto IsNumber = [](QualType T) {
    const QualType Value = T.getNonReferenceType();
    return (Value->isArithmeticType() || Value->isVectorType()) &&
           (!T->isReferenceType() || Value.isConstQualified());
  };
  return !F.isCXXInstanceMember() && IsNumber(F.getReturnType()) &&
         llvm::all_of(F.parameters(), [&](const ParmVarDecl *Parameter) {
           return IsNumber(Parameter->getType());
         });
}

} // namespace

const Expr *targetOfWrite(const Stmt &S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return Binary->isAssignmentOp() ? withoutDetour(Binary->getLHS()) : nullptr;
  if (const auto *Unary = dyn_cast<UnaryOperator>(&S))
    return Unary->isIncrementDecrementOp() ? withoutDetour(Unary->getSubExpr())
                                           : nullptr;
  return nullptr;
}

bool isLocalObject(const Expr &Target) {
  const auto *Name = dyn_cast<DeclRefExpr>(&wholeObjectOf(Target));
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Variable && Variable->hasLocalStorage() &&
         !Variable->getType()->isReferenceType() &&
         !Name->refersToEnclosingVariableOrCapture() &&
         !Target.getType().isVolatileQualified();
}

bool isVolatileRead(const Stmt &S) {
  const auto *Load = dyn_cast<ImplicitCastExpr>(&S);
  return Load && Load->getCastKind() == CK_LValueToRValue &&
         Load->getSubExpr()->getType().isVolatileQualified();
}

bool CallEffects::mayHaveEffects(const FunctionDecl &Callee) {
  // A recursive function finds this first entry, and so has effects.
  const auto [Entry, IsNew] = Known.try_emplace(&Callee, true);
  if (!IsNew)
    return Entry->second;
  const bool Result = examine(Callee);
  Known[&Callee] = Result;
  return Result;
}

bool CallEffects::examine(const FunctionDecl &Callee) {
  if (Callee.isTrivial())
    return Callee.getOverloadedOperator() == OO_Equal;
  if (Callee.hasAttr<ConstAttr>() || Callee.hasAttr<PureAttr>() ||
      isValueOnlyBuiltin(Callee))
    return false;
  // The body of `std::clamp` may assert what the standard requires anyway.
  if (Callee.isInStdNamespace() && Callee.getIdentifier() &&
      Callee.getName() == "clamp" && worksOnNumbers(Callee))
    return false;
  const Stmt *Body = Callee.getBody();
  if (!Body)
    return !(Callee.isInlined() || Callee.isTemplateInstantiation()) ||
           !worksOnNumbers(Callee);
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Callee);
  if (Constructor && llvm::any_of(Constructor->inits(), [&](const auto *Init) {
        return hasEffects(Init->getInit(), /*InConstructor=*/true);
      }))
    return true;
  return hasEffects(Body, Constructor != nullptr);
}

bool CallEffects::hasEffects(const Stmt *S, bool InConstructor) {
  if (!S)
    return false;
  if (isa<AsmStmt, AtomicExpr, CXXThrowExpr, CXXNewExpr, CXXDeleteExpr>(S) ||
      isVolatileRead(*S))
    return true;
  if (const Expr *Target = targetOfWrite(*S))
    if (!isLocalObject(*Target) &&
        !(InConstructor && isa<CXXThisExpr>(wholeObjectOf(*Target))))
      return true;
  if (const auto *Call = dyn_cast<CallExpr>(S))
    if (!Call->getDirectCallee() || mayHaveEffects(*Call->getDirectCallee()))
      return true;
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(S))
    if (mayHaveEffects(*Construction->getConstructor()))
      return true;
  return llvm::any_of(S->children(), [&](const Stmt *Child) {
    return hasEffects(Child, InConstructor);
  });
}

} // namespace fold
