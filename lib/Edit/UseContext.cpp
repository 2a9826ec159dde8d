#include "Edit/UseContext.h"
#include "AST/ConstantValue.h"
#include "AST/MathCalls.h"
#include "AST/Operators.h"
#include "AST/Overloads.h"
#include "AST/Purity.h"
#include "AST/Text.h"
#include "AST/Walk.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/Builtins.h"

using namespace clang;
using llvm::isa_and_present;

namespace fold {
namespace {

UseContext sees(UseContext::Sight Level) { return {.Sees = Level}; }
/// The cautious answer for a use that nothing here describes.
UseContext unknownUse() { return {.ZeroMatters = true}; }
UseContext asCondition() {
  return {.Sees = UseContext::ValueOnly, .IsCondition = true};
}

/// The value initialises something that is declared with type \p T.
UseContext initialises(QualType T) {
  if (const DeducedType *Deduced = T->getContainedDeducedType()) {
    const auto *Auto = dyn_cast<AutoType>(Deduced);
    return Auto && !Auto->isDecltypeAuto() && !T->isReferenceType()
               ? sees(UseContext::TypeOnly)
               : unknownUse();
  }
  // A `bool` fills lanes with -1, and a cast to a vector needs the same size.
  if (T->isVectorType() || T->isMatrixType())
    return sees(UseContext::TypeOnly);
  return isNumber(T)
             ? UseContext{.Sees = UseContext::ValueOnly, .IsConverted = true}
             : unknownUse();
}

UseContext argumentOfOverloads(OverloadSensitivity Sensitivity) {
  if (Sensitivity == OverloadSensitivity::Anything)
    return unknownUse();
  return {.Sees = UseContext::TypeOnly,
          .ZeroMatters = Sensitivity == OverloadSensitivity::Zero};
}

/// The node that takes the object made at \p At.
Ancestors consumerOfObject(Ancestors At) {
  Ancestors Outer = At.consumer();
  while (Outer.as<CXXBindTemporaryExpr>())
    Outer = Outer.consumer();
  return Outer;
}

/// Whether the class that \p Construct makes is named there, rather than chosen
/// by the overloads of some call around it.
bool hasExplicitClass(Ancestors Construct) {
  const Ancestors Outer = consumerOfObject(Construct);
  return Construct.as<CXXTemporaryObjectExpr>() || !Outer.statement() ||
         isa_and_present<ReturnStmt, ExplicitCastExpr, CXXNewExpr>(
             Outer.statement());
}

UseContext argumentOfConstructor(Ancestors At, const Expr &Argument) {
  const CXXConstructExpr &Construct = *At.as<CXXConstructExpr>();
  const auto Found = llvm::find(Construct.arguments(), &Argument);
  if (Found == Construct.arg_end() || !Argument.isPRValue() ||
      !isNumber(Argument.getType()) || !hasExplicitClass(At))
    return unknownUse();
  return argumentOfOverloads(
      sensitivityOf(Construct, std::distance(Construct.arg_begin(), Found)));
}

/// The base of `pow(x, 1)` may come to stand where the call does, with any edit
/// that it has had.
bool mayReplaceCall(const CallExpr &Call, const Expr &Argument,
                    const ASTContext &Context) {
  const std::optional<MathFunction> F = mathFunctionOf(Call, Context);
  if (!F || fold::nameOf(*F) != "pow" || Call.getArg(0) != &Argument)
    return false;
  const std::optional<Scalar> Power = presentValueOf(*Call.getArg(1), Context);
  return Power && Power->Bits == Scalar::of(Power->Ty, Integer(1)).Bits;
}

UseContext argumentOf(const CallExpr &Call, const Expr &Argument,
                      const ASTContext &Context) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const auto Found = llvm::find(Call.arguments(), &Argument);
  if (Found == Call.arg_end() || Call.isTypeDependent() ||
      isa<UserDefinedLiteral>(Call))
    return unknownUse();
  if (mayReplaceCall(Call, Argument, Context))
    return sees(UseContext::TypeAndCategory);
  if (const unsigned Builtin = Callee ? Callee->getBuiltinID() : 0;
      Builtin != 0 && (Context.BuiltinInfo.hasCustomTypechecking(Builtin) ||
                       Context.BuiltinInfo.isUnevaluated(Builtin)))
    return unknownUse();
  const auto *Method = dyn_cast_if_present<CXXMethodDecl>(Callee);
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
  unsigned Index = std::distance(Call.arg_begin(), Found);
  if (Operator && (!Method || Index-- == 0 ||
                   (Operator->getOperator() != OO_Subscript &&
                    Operator->getOperator() != OO_Call)))
    return unknownUse();
  if (Method && (Operator || isCalleeOverloaded(Call)) &&
      isNumber(Argument.getType()) && Argument.isPRValue())
    return argumentOfOverloads(sensitivityOf(Call, Index));
  if (isCalleeOverloaded(Call) || (Callee && Callee->getPrimaryTemplate()) ||
      !Argument.isPRValue())
    return unknownUse();
  if (Callee && Index < Callee->getNumParams() && Callee->hasPrototype())
    return initialises(Callee->getParamDecl(Index)->getType());
  // Through a pointer, the parameter may be a vector, which tells a `bool`
  // apart.
  return sees(Callee ? UseContext::PromotedType : UseContext::TypeOnly);
}

UseContext elementOf(Ancestors List, const ASTContext &Context) {
  while (List.parent().as<InitListExpr>() ||
         List.parent().as<DesignatedInitExpr>())
    List = List.parent();
  if (!Context.getLangOpts().CPlusPlus)
    return sees(UseContext::TypeOnly);
  // Elsewhere a list may be an argument, or bind a reference.
  const auto *Variable =
      dyn_cast_if_present<VarDecl>(List.consumer().declaration());
  if (!Variable || Variable->getType()->isDependentType())
    return unknownUse();
  const QualType Element = Context.getBaseElementType(Variable->getType());
  const CXXRecordDecl *Record = Element->getAsCXXRecordDecl();
  const bool HoldsNumbers =
      Record ? Record->isAggregate() && Record->getNumBases() == 0 &&
                   llvm::all_of(Record->fields(),
                                [&](const FieldDecl *Field) {
                                  return Context
                                      .getBaseElementType(Field->getType())
                                      ->isScalarType();
                                })
             : isNumber(Element);
  return HoldsNumbers && !Variable->getType()->getContainedDeducedType()
             ? sees(UseContext::TypeOnly)
             : unknownUse();
}

bool namesMemberOfUnion(const Expr &E) {
  return anyBelow(E, [](const Stmt &S) {
    const auto *Field = dyn_cast_if_present<FieldDecl>(declarationNamedBy(S));
    return Field && Field->getParent()->isUnion();
  });
}

UseContext operandOf(const BinaryOperator &Parent, const Expr &Operand,
                     const ASTContext &Context) {
  if (Parent.isTypeDependent())
    return unknownUse();
  if (Parent.isCommaOp())
    return &Operand == Parent.getLHS() ? sees(UseContext::Everything)
                                       : unknownUse();
  if (Parent.isAssignmentOp() && &Operand == Parent.getLHS())
    return sees(UseContext::Everything);
  // To store what is read from an object that partly overlaps is undefined.
  if (Parent.getOpcode() == BO_Assign && !isa<DeclRefExpr>(Parent.getLHS()) &&
      namesMemberOfUnion(Parent))
    return sees(UseContext::TypeAndCategory);
  if (Parent.getOpcode() == BO_Assign)
    return initialises(Parent.getLHS()->getType());
  if (mayOverloadOperators(*Parent.getLHS(), Context) ||
      mayOverloadOperators(*Parent.getRHS(), Context))
    return unknownUse();
  if (Parent.getType()->isVectorType() || Parent.getOpcode() == BO_Cmp)
    return sees(UseContext::TypeOnly);
  if (Parent.isLogicalOp())
    return asCondition();
  return sees(Parent.getType()->isPointerType() ? UseContext::ValueOnly
                                                : UseContext::PromotedType);
}

/// A template that deduces its result reads a bare name only once it is
/// instantiated. Until then, the name counts as a use of the variable itself.
UseContext resultOf(const FunctionDecl *Function) {
  return !Function ||
                 (Function->isTemplated() &&
                  Function->getDeclaredReturnType()->getContainedDeducedType())
             ? unknownUse()
             : initialises(Function->getDeclaredReturnType());
}

const Expr *conditionOf(const Stmt &S) {
  if (const auto *If = dyn_cast<IfStmt>(&S))
    return If->isConstexpr() ? nullptr : If->getCond();
  if (const auto *While = dyn_cast<WhileStmt>(&S))
    return While->getCond();
  if (const auto *Do = dyn_cast<DoStmt>(&S))
    return Do->getCond();
  if (const auto *For = dyn_cast<ForStmt>(&S))
    return For->getCond();
  const auto *Choice = dyn_cast<ConditionalOperator>(&S);
  return Choice && !Choice->getCond()->getType()->isVectorType()
             ? Choice->getCond()
             : nullptr;
}

/// \p Operand is the expression with its parentheses and implicit nodes.
UseContext useByStatement(Ancestors Consumer, const Expr &Operand,
                          const ASTContext &Context) {
  const Stmt &S = *Consumer.statement();
  if (conditionOf(S) == &Operand)
    return asCondition();
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return operandOf(*Binary, Operand, Context);
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return argumentOf(*Call, Operand, Context);
  if (isa<CXXConstructExpr>(S))
    return argumentOfConstructor(Consumer, Operand);
  // A template picks the constructor for a dependent value only when it is
  // instantiated. An edit could bring that forward.
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&S);
      Cast && Cast->getCastKind() == CK_Dependent &&
      Cast->getType()->isRecordType())
    return sees(UseContext::Everything);
  if (isa<CStyleCastExpr, CXXFunctionalCastExpr, CXXStaticCastExpr>(S))
    return initialises(cast<ExplicitCastExpr>(S).getTypeAsWritten());
  if (isa<ReturnStmt>(S))
    return resultOf(dyn_cast_if_present<FunctionDecl>(Consumer.function()));
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&S))
    return Subscript->getIdx() == &Operand && !Subscript->isTypeDependent() &&
                   !mayOverloadOperators(*Subscript->getBase(), Context)
               ? sees(UseContext::ValueOnly)
               : unknownUse();
  if (isa<InitListExpr, DesignatedInitExpr>(S))
    return elementOf(Consumer, Context);
  if (const auto *Case = dyn_cast<CaseStmt>(&S))
    return sees(Case->getSubStmt() == &Operand ? UseContext::Everything
                                               : UseContext::TypeOnly);
  if (const auto *Switch = dyn_cast<SwitchStmt>(&S);
      Switch && Switch->getCond() == &Operand)
    return sees(UseContext::PromotedType);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&S);
      Choice && !Context.getLangOpts().CPlusPlus)
    return sees(Choice->getType()->isVectorType() ? UseContext::TypeOnly
                                                  : UseContext::PromotedType);
  const auto *If = dyn_cast<IfStmt>(&S);
  return isa<Expr>(S) || (If && If->getCond() == &Operand)
             ? unknownUse()
             : sees(UseContext::Everything);
}

UseContext useByDeclaration(const Decl *D, const Expr &Operand) {
  const auto *Field = dyn_cast_if_present<FieldDecl>(D);
  if (Field && Field->getBitWidth() != &Operand)
    return initialises(Field->getType());
  const auto *Variable = dyn_cast_if_present<VarDecl>(D);
  // In C, the initialiser of a `constexpr` must not change when converted.
  if (Variable && Variable->isConstexpr() && Variable->getLangOpts().C23)
    return sees(UseContext::TypeOnly);
  if (Variable && !isa<DecompositionDecl>(Variable))
    return initialises(Variable->getTypeSourceInfo()
                           ? Variable->getTypeSourceInfo()->getType()
                           : Variable->getType());
  return sees(isa_and_present<EnumConstantDecl>(D)
                  ? UseContext::TypeOnly
                  : UseContext::TypeAndCategory);
}

/// Whether any operator above assignment can stand in the place of \p Child
/// without parentheses.
bool takesAnyOperator(Ancestors Parent, const Stmt &Child) {
  if (const auto *Binary = Parent.as<BinaryOperator>())
    return Binary->isAssignmentOp() || Binary->isCommaOp();
  if (const auto *Operator = Parent.as<CXXOperatorCallExpr>())
    return Operator->getOperator() == OO_Subscript ||
           Operator->getOperator() == OO_Call;
  if (const auto *Subscript = Parent.as<ArraySubscriptExpr>())
    return Subscript->getRHS() == &Child;
  if (const Stmt *S = Parent.statement())
    return isa<ParenExpr, CallExpr, InitListExpr, CXXNamedCastExpr,
               CXXFunctionalCastExpr>(S) ||
           (!isa<Expr>(S) && !isa<CaseStmt>(S));
  return isa_and_present<VarDecl, EnumConstantDecl>(Parent.declaration());
}

/// Whether some expression round \p At begins with a type, as `T(f(...))` does.
/// All of that may turn out to be a declaration. A long way up counts as a yes.
bool followsTypeName(Ancestors At) {
  constexpr unsigned MaxLevels = 32;
  for (unsigned Level = 0; (At = At.consumer()).as<Expr>(); ++Level)
    if (Level == MaxLevels || beginsWithType(*At.as<Expr>()))
      return true;
  return false;
}

/// `T(a);` declares a variable, and `V v(T(a));` a function.
bool isInPossibleDeclaration(Ancestors Consumer) {
  const Ancestors Cast =
      Consumer.as<CXXConstructExpr>() ? consumerOfObject(Consumer) : Consumer;
  if (!Cast.as<CXXFunctionalCastExpr>() &&
      !Cast.as<CXXUnresolvedConstructExpr>())
    return false;
  const Ancestors Outer = consumerOfObject(Cast);
  if (const auto *Variable = dyn_cast_if_present<VarDecl>(Outer.declaration()))
    return Variable->getInitStyle() != VarDecl::CInit;
  if (const auto *Binary = Outer.as<BinaryOperator>())
    return Binary->isCommaOp();
  return !Outer.as<ReturnStmt>() && !Outer.as<InitListExpr>() &&
         (!Outer.as<CallExpr>() || Outer.as<CXXOperatorCallExpr>() ||
          followsTypeName(Cast));
}

bool feedsSum(Ancestors At, const ASTContext &Context) {
  for (Ancestors Outer = At.consumer(); Outer.statement();
       Outer = Outer.consumer()) {
    const auto *Binary = Outer.as<BinaryOperator>();
    const std::optional<Op> Kind =
        Binary ? operationOf(Binary->getOpcode()) : std::nullopt;
    if (Kind)
      return SumOps.contains(*Kind);
    if (!Binary && !mayPassOnProduct(*Outer.statement(), Context))
      return false;
  }
  return false;
}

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

/// The statements in `({ ... })` are part of an expression, which may be tested
/// for being constant.
bool isInStatementExpression(Ancestors At) {
  while (!At.empty() && !At.as<StmtExpr>())
    At = At.parent();
  return !At.empty();
}

/// Looks up to the end of the full expression for what a change of syntax
/// inside it could reach.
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
        seesConstantArguments(*E);
  }
  addCompileTimeUses(Result, Full, Context);
  const auto *Variable = dyn_cast_if_present<VarDecl>(Outer.declaration());
  const bool InType = !Outer.statement() && !Outer.declaration();
  Result.ConstnessMatters |=
      InType || isInStatementExpression(Outer) ||
      (Variable && (Variable->getType().isConstQualified() ||
                    Variable->getType()->isReferenceType() ||
                    Variable->getType()->isDependentType()));
  Result.MayEndTemplateArguments =
      InType && Context.getLangOpts().CPlusPlus && !At.parent().as<ParenExpr>();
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

/// Whether \p Parens enclose an array's bound or a constant initializer. Those
/// of `typeof(x)`, and of a name that `decltype(auto)` sees, have a meaning.
bool followsBracketOrEquals(const ParenExpr &Parens,
                            const ASTContext &Context) {
  const std::optional<Extent> Text = extentOf(Parens.getSourceRange(), Context);
  const StringRef Before =
      Text ? textOf({Text->File, 0, Text->Begin}, Context).rtrim() : "";
  return (Before.ends_with("[") || Before.ends_with("=")) &&
         !anyBelow(Parens, [](const Stmt &S) {
           return isa<DeclRefExpr, MemberExpr>(S);
         });
}

} // namespace

bool beginsWithType(const Expr &E) {
  const SourceLocation First = E.getBeginLoc();
  return walkBelow(E, [First](const Stmt &S) {
    if (S.getBeginLoc() != First)
      return WalkOn::PastOperands;
    return isa<CXXFunctionalCastExpr, CXXScalarValueInitExpr,
               CXXTemporaryObjectExpr, CXXUnresolvedConstructExpr>(S)
               ? WalkOn::Stop
               : WalkOn::IntoOperands;
  });
}

UseContext useOf(Ancestors At, const ASTContext &Context) {
  const Ancestors Wrapped = At.withWrappers();
  const Ancestors Consumer = Wrapped.parent();
  const Expr &Operand = *Wrapped.as<Expr>();
  UseContext Result = Consumer.statement()
                          ? useByStatement(Consumer, Operand, Context)
                          : useByDeclaration(Consumer.declaration(), Operand);
  // A `?:` of two lvalues is itself one, which only a read makes harmless.
  if (At.as<Expr>()->isGLValue() && !Operand.isPRValue())
    Result.Sees = UseContext::Everything;
  Result.ZeroMatters &=
      Context.getLangOpts().CPlusPlus || Operand.getType()->isPointerType();
  if (const auto *Call = Consumer.as<CallExpr>())
    Result.Callee = Call->getDirectCallee();
  if (const auto *Construct = Consumer.as<CXXConstructExpr>())
    Result.Callee = Construct->getConstructor();
  Result.FeedsSum = feedsSum(At, Context);
  // The parentheses that a macro puts round its argument cannot be removed.
  Result.MayBeParsedAsType =
      Context.getLangOpts().CPlusPlus &&
      (At.as<Expr>()->getExprLoc().isMacroID() ||
       !isa_and_present<ReturnStmt, BinaryOperator, CallExpr>(
           Consumer.statement()) ||
       isa<ParenExpr>(Operand.IgnoreImplicit()) || followsTypeName(At));
  Result.MayBeParsedAsDeclarator = isInPossibleDeclaration(Consumer);
  addEnclosingUses(Result, At, Context);

  Ancestors Written = At;
  while (Written.statement() != &Operand && !Written.parent().as<ParenExpr>())
    Written = Written.parent();
  Result.Loosest = takesAnyOperator(Written.parent(), *Written.statement())
                       ? Precedence::Conditional
                       : precedenceOf(*At.as<Expr>());
  // `sizeof (int)y` does not parse.
  if (Written.parent().as<UnaryExprOrTypeTraitExpr>())
    Result.Loosest = Precedence::Primary;
  const auto *Parens = Written.parent().as<ParenExpr>();
  if (Parens && Operand.IgnoreImplicit() == Parens &&
      isTransparent(*Parens, MacroView::Written, Context.getSourceManager()) &&
      (isa_and_present<BinaryOperator, ConditionalOperator, CStyleCastExpr,
                       CallExpr, ArraySubscriptExpr, InitListExpr>(
           Consumer.statement()) ||
       followsBracketOrEquals(*Parens, Context)))
    Result.Grouping = Parens;
  return Result;
}

} // namespace fold
