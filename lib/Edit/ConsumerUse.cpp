#include "Edit/ConsumerUse.h"
#include "AST/ConstantValue.h"
#include "AST/MathCalls.h"
#include "AST/Overloads.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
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

/// Whether the class that \p Construct makes is named there, rather than chosen
/// by the overloads of some call around it.
bool hasExplicitClass(Ancestors Construct) {
  const Ancestors Outer = consumerOfObject(Construct);
  const auto *New = Outer.as<CXXNewExpr>();
  return Construct.as<CXXTemporaryObjectExpr>() || !Outer.statement() ||
         isa_and_present<ReturnStmt, ExplicitCastExpr>(Outer.statement()) ||
         (New && New->getInitializer() == Construct.statement());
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
  if (Callee && Index < Callee->getNumParams() && convertsArguments(*Callee))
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
  if (Parent.getOpcode() == BO_Cmp ||
      llvm::any_of(Parent.children(), [](const Stmt *Side) {
        return isExtendedNumber(cast<Expr>(Side)->IgnoreImpCasts()->getType());
      }))
    return sees(UseContext::TypeOnly);
  if (Parent.isLogicalOp())
    return asCondition();
  return sees(Parent.getType()->isPointerType() ? UseContext::ValueOnly
                                                : UseContext::PromotedType);
}

/// A template that deduces its result reads a bare name only once it is
/// instantiated. Until then, the name counts as a use of the variable itself.
UseContext resultOf(const FunctionDecl *Function) {
  if (!Function ||
      (Function->isTemplated() &&
       Function->getDeclaredReturnType()->getContainedDeducedType()))
    return unknownUse();
  UseContext Result = initialises(Function->getDeclaredReturnType());
  Result.MayElideCopy = mayElideCopyOfNumber(*Function);
  return Result;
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

} // namespace

Ancestors consumerOfObject(Ancestors At) {
  Ancestors Outer = At.consumer();
  while (Outer.as<CXXBindTemporaryExpr>())
    Outer = Outer.consumer();
  return Outer;
}

UseContext useByConsumer(Ancestors Operand, const ASTContext &Context) {
  const Ancestors Consumer = Operand.parent();
  return Consumer.statement()
             ? useByStatement(Consumer, *Operand.as<Expr>(), Context)
             : useByDeclaration(Consumer.declaration(), *Operand.as<Expr>());
}

} // namespace fold
