#include "Edit/EnclosingUses.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/Basic/Builtins.h"

using namespace clang;
using llvm::isa_and_present;

namespace fold {
namespace {

/// A constraint and `noexcept(...)` are about the text, not about its value.
bool isInConstraintOrNoexcept(Ancestors At) {
  for (; !At.empty(); At = At.parent()) {
    const Ancestors Parent = At.parent();
    const bool IsClause =
        At.as<Expr>() &&
        (Parent.as<LambdaExpr>() ||
         isa_and_present<FunctionDecl, TemplateDecl, CXXRecordDecl,
                         VarTemplatePartialSpecializationDecl>(
             Parent.declaration()));
    if (IsClause || At.as<RequiresExpr>() || At.as<CXXNoexceptExpr>())
      return true;
  }
  return false;
}

/// Whether the type at \p At is part of what a template is known by. Clang
/// mangles some of that as it is spelled, even where it is not dependent.
bool isInTemplateSignature(Ancestors At) {
  while (!At.empty() && !At.declaration() && (!At.statement() || At.as<Expr>()))
    At = At.parent();
  const Decl *D = At.declaration();
  return D && (D->isTemplated() || isa<TemplateDecl>(D)) &&
         (isa<ParmVarDecl>(D) ||
          (!isa<FieldDecl>(D) &&
           (isa<FunctionDecl>(D) || !D->getParentFunctionOrMethod())));
}

/// Whether a change of its arguments could make \p E call something else, or
/// give another result, only because they become constant.
bool seesConstantArguments(const Expr &E) {
  const auto *Call = dyn_cast<CallExpr>(&E);
  const auto *Construct = dyn_cast<CXXConstructExpr>(&E);
  const FunctionDecl *Callee = Call        ? Call->getDirectCallee()
                               : Construct ? Construct->getConstructor()
                                           : nullptr;
  if (!Callee)
    return Call && Call->isTypeDependent();
  const auto Tests = [](const NamedDecl *Found) {
    const FunctionDecl *Other = Found->getUnderlyingDecl()->getAsFunction();
    return Other &&
           (Other->hasAttr<EnableIfAttr>() || Other->hasAttr<DiagnoseIfAttr>());
  };
  return Callee->getBuiltinID() == Builtin::BI__builtin_constant_p ||
         Callee->isConsteval() ||
         llvm::any_of(Callee->getDeclContext()->getRedeclContext()->lookup(
                          Callee->getDeclName()),
                      Tests);
}

/// \p Full is the outermost expression round the one in question.
void addCompileTimeUses(UseContext &Result, Ancestors Full,
                        const ASTContext &Context) {
  const Ancestors Outer = Full.parent();
  const Decl *D = Outer.declaration();
  const auto *Variable = dyn_cast_if_present<VarDecl>(D);
  const auto *Field = dyn_cast_if_present<FieldDecl>(D);
  const auto *Case = Outer.as<CaseStmt>();
  const bool IsWidth = Field && Field->getBitWidth() == Full.statement();
  Result.MayBeAssertion = (!Outer.statement() && !D) || IsWidth ||
                          isa_and_present<EnumConstantDecl>(D) ||
                          (Case && Case->getSubStmt() != Full.statement());
  const bool IsStatic = Variable && Variable->hasGlobalStorage();
  const bool IsCxx = Context.getLangOpts().CPlusPlus;
  Result.MustBeConstant =
      Result.MayBeAssertion ||
      (Variable && (Variable->isConstexpr() ||
                    (IsCxx ? Variable->hasAttr<ConstInitAttr>() : IsStatic)));
  const auto *Function = dyn_cast_if_present<FunctionDecl>(Full.function());
  Result.MayRunAtCompileTime =
      IsCxx &&
      (IsStatic || (Field && !Function) || isa_and_present<ParmVarDecl>(D) ||
       (Function &&
        (Function->isConstexpr() || isLambdaCallOperator(Function))));
  const auto *If = Outer.as<IfStmt>();
  Result.ConstnessMatters |= (IsCxx && IsStatic) || (If && If->isConstexpr());
  // A static assertion tests the compiler and the target, not only the values.
  if (isa_and_present<StaticAssertDecl>(D) ||
      (!Outer.statement() && !D && isInTemplateSignature(Outer)))
    Result.Sees = UseContext::Everything;
}

/// In C++'s braces, only a constant may be converted to a type that cannot hold
/// all values.
bool forbidsNarrowing(const Expr &E, const ASTContext &Context) {
  const auto *Construct = dyn_cast<CXXConstructExpr>(&E);
  return Context.getLangOpts().CPlusPlus &&
         (isa<InitListExpr>(E) ||
          (Construct && Construct->isListInitialization()));
}

} // namespace

void addEnclosingUses(UseContext &Result, Ancestors At,
                      const ASTContext &Context) {
  bool IsDependent = false;
  Ancestors Outer = At;
  Ancestors Full = At;
  for (; Outer.as<Expr>(); Outer = Outer.parent()) {
    const Expr *E = Outer.as<Expr>();
    IsDependent |= E->isInstantiationDependent();
    Full = Outer;
    Result.ConstnessMatters |=
        (isa<CastExpr, CXXNewExpr>(E) && E->getType()->isPointerType()) ||
        seesConstantArguments(*E) || forbidsNarrowing(*E, Context);
  }
  addCompileTimeUses(Result, Full, Context);
  const auto *Variable = dyn_cast_if_present<VarDecl>(Outer.declaration());
  const bool InType = !Outer.statement() && !Outer.declaration();
  // In C, a static variable's initialiser is constant before the edit too.
  const bool MayBecomeConstant =
      Variable && (Context.getLangOpts().CPlusPlus || !Result.MustBeConstant) &&
      (Variable->getType().isConstQualified() ||
       Variable->getType()->isReferenceType() ||
       Variable->getType()->isDependentType());
  // The statements in `({ ... })` are part of an expression, which may be
  // tested for being constant.
  Result.ConstnessMatters |=
      InType || Outer.isWithin<StmtExpr>() || MayBecomeConstant;
  Result.MayEndTemplateArguments =
      InType && Context.getLangOpts().CPlusPlus && !At.parent().as<ParenExpr>();
  Result.IsInCall = At.isWithin<CallExpr>();
  Result.IsInTemplate = At.owner().isTemplated() ||
                        (At.function() && At.function()->isTemplated());
  Result.IsParsedLate =
      Context.getLangOpts().CPlusPlus &&
      isa_and_present<ParmVarDecl, FieldDecl>(Outer.declaration());
  // Declarations of a template match, and are mangled, by their spelling.
  if (IsDependent && !Outer.statement() &&
      !isa_and_present<VarDecl, FieldDecl, EnumConstantDecl>(
          Outer.declaration()))
    Result.Sees = UseContext::Everything;
  if (isInConstraintOrNoexcept(At))
    Result.Sees = UseContext::Everything;
}

} // namespace fold
