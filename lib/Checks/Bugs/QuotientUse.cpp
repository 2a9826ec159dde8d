#include "Checks/Bugs/QuotientUse.h"
#include "AST/MathCalls.h"
#include "AST/Walk.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

constexpr unsigned MaxForwarding = 3;

bool isIntegerDivision(const Expr &E) {
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  return Binary && Binary->getOpcode() == BO_Div && !E.isValueDependent() &&
         E.getType()->isIntegerType();
}

/// \p E without `std::forward`, `std::move` and casts that convert nothing.
const Expr *withoutForwarding(const Expr *E) {
  while (true) {
    E = E->IgnoreParenImpCasts();
    const auto *Call = dyn_cast<CallExpr>(E);
    const auto *Cast = dyn_cast<CXXStaticCastExpr>(E);
    const FunctionDecl *Callee =
        Call && Call->getNumArgs() == 1 ? Call->getDirectCallee() : nullptr;
    if (Callee && Callee->isInStdNamespace() && Callee->getIdentifier() &&
        (Callee->getName() == "forward" || Callee->getName() == "move"))
      E = Call->getArg(0);
    else if (Cast && Cast->getCastKind() == CK_NoOp)
      E = Cast->getSubExpr();
    else
      return E;
  }
}

/// The floating type that the standard library builds from a forwarded
/// argument, as in `std::vector<double>::emplace_back` and
/// `std::make_unique<float>`.
QualType builtByLibrary(const FunctionDecl &Callee) {
  const auto *Class =
      dyn_cast<ClassTemplateSpecializationDecl>(Callee.getDeclContext());
  const TemplateArgumentList *Arguments =
      Class ? &Class->getTemplateArgs()
            : Callee.getTemplateSpecializationArgs();
  if (!Callee.getIdentifier() || Callee.getNumParams() != 1 || !Arguments ||
      Arguments->size() == 0 ||
      Arguments->get(0).getKind() != TemplateArgument::Type ||
      !Callee.getName().starts_with(Class ? "emplace" : "make_"))
    return {};
  return Arguments->get(0).getAsType()->isRealFloatingType()
             ? Arguments->get(0).getAsType()
             : QualType();
}

/// The floating type to which a template passes on its parameter \p Index.
QualType forwardedAs(const FunctionDecl *Callee, size_t Index,
                     const SourceManager &Sources, unsigned Depth = 0) {
  if (!Callee || !Callee->getPrimaryTemplate() || Depth == MaxForwarding)
    return {};
  if (Sources.isInSystemHeader(Callee->getLocation()))
    return builtByLibrary(*Callee);
  const Stmt *Body = Callee->getBody(Callee);
  if (!Body || Index >= Callee->getNumParams())
    return {};
  const auto IsParameter = [&](const Expr *E) {
    const auto *Name = dyn_cast<DeclRefExpr>(withoutForwarding(E));
    return Name && Name->getDecl() == Callee->getParamDecl(Index);
  };
  QualType Result;
  anyBelow(*Body, [&](const Stmt &S) {
    const auto *Cast = dyn_cast<ImplicitCastExpr>(&S);
    if (Cast && Cast->getCastKind() == CK_IntegralToFloating &&
        !Cast->isPartOfExplicitCast() && IsParameter(Cast))
      Result = Cast->getType();
    if (const auto *Call = dyn_cast<CallExpr>(&S))
      for (const auto [Position, Argument] : llvm::enumerate(Call->arguments()))
        if (Result.isNull() && IsParameter(Argument))
          Result = forwardedAs(Call->getDirectCallee(), Position, Sources,
                               Depth + 1);
    return !Result.isNull();
  });
  return Result;
}

/// The functions that round to nearest, other than `round`.
bool isRoundingName(StringRef Name) {
  for (const StringRef Stem :
       {"lround", "llround", "rint", "lrint", "llrint", "nearbyint"})
    if (StringRef Rest = Name; Rest.consume_front(Stem))
      return Rest.empty() || Rest == "f" || Rest == "l";
  return false;
}

void classifyArgument(QuotientUse &Q, const CallExpr &Call,
                      const Stmt &Argument, const CheckContext &Ctx) {
  const std::optional<MathFunction> F =
      mathFunctionOf(Call, Ctx.context(), /*ByName=*/true);
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (Callee && Callee->getIdentifier() && isRoundingName(Callee->getName())) {
    Q.Floating = Q.Floating.isNull() ? Ctx.context().DoubleTy : Q.Floating;
    Q.Becomes = QuotientUse::Rounded;
    return;
  }
  if (F && Call.getType()->isRealFloatingType()) {
    const StringRef Name = nameOf(*F);
    Q.Floating = Call.getType();
    Q.Becomes = Name == "ceil" || Name == "round" ? QuotientUse::Rounded
                                                  : QuotientUse::MathArgument;
    if (Name == "floor" || Name == "trunc")
      Q.Becomes = QuotientUse::Unremarkable;
    return;
  }
  if (Q.Floating.isNull())
    Q.Floating =
        forwardedAs(Call.getDirectCallee(),
                    std::distance(Call.arg_begin(),
                                  llvm::find(Call.arguments(), &Argument)),
                    Ctx.sources());
  Q.Becomes = Q.Floating.isNull() ? QuotientUse::Unremarkable
                                  : QuotientUse::UsedAsFloat;
}

/// Whether the quotient, as \p Operand, is a factor or the divisor of
/// \p Parent.
void classifyOperand(QuotientUse &Q, const BinaryOperator &Parent,
                     const Stmt &Operand) {
  const std::optional<Op> Kind = operationOf(Parent.getOpcode());
  const bool IsRight = Parent.getRHS() == &Operand;
  if (Kind == Op::Multiply || (Kind == Op::Divide && IsRight)) {
    Q.Scaling = &Parent;
    Q.Other = IsRight ? Parent.getLHS() : Parent.getRHS();
  }
  if (!Q.Floating.isNull())
    Q.Becomes = Parent.getOpcode() == BO_Assign ? QuotientUse::StoredAsFloat
                                                : QuotientUse::UsedAsFloat;
  else if (Q.Scaling && Parent.getType()->isIntegerType() &&
           !Q.Other->isValueDependent())
    Q.Becomes =
        Kind == Op::Multiply ? QuotientUse::Multiplies : QuotientUse::Divides;
}

/// Whether \p S passes the quotient on. Notes the conversions on the way.
bool passesOn(const Stmt *S, QuotientUse &Q) {
  const auto *Cast = dyn_cast_if_present<CastExpr>(S);
  if (const auto *Unary = dyn_cast_if_present<UnaryOperator>(S);
      Unary && Unary->getOpcode() == UO_Minus) {
    Q.IsNegated = !Q.IsNegated;
    return true;
  }
  if (!Cast)
    return llvm::isa_and_present<ParenExpr, FullExpr, MaterializeTemporaryExpr>(
        S);
  if (!Cast->getType()->isRealType() || Cast->getType()->isBooleanType())
    return false;
  Q.IsCast |= isa<ExplicitCastExpr>(Cast);
  if (Cast->getCastKind() == CK_IntegralToFloating)
    Q.Floating = Cast->getType();
  return true;
}

const Decl *assignedVariable(Ancestors Consumer) {
  const auto *Assignment = Consumer.as<BinaryOperator>();
  const auto *Name = Assignment && Assignment->getOpcode() == BO_Assign
                         ? dyn_cast<DeclRefExpr>(Assignment->getLHS())
                         : nullptr;
  return Name ? Name->getDecl() : Consumer.declaration();
}

QuotientUse followDivision(Ancestors At, const BinaryOperator &Division,
                           QuotientCarriers &Carriers, CheckContext &Ctx) {
  QuotientUse Q{&Division, Division.getLHS(), Division.getRHS(), At};
  while (passesOn(At.parent().statement(), Q))
    At = At.parent();
  Q.Consumer = At.parent();
  if (const auto *Parent = Q.Consumer.as<BinaryOperator>())
    classifyOperand(Q, *Parent, *At.statement());
  else if (const auto *Call = Q.Consumer.as<CallExpr>())
    classifyArgument(Q, *Call, *At.statement(), Ctx);
  else if (!Q.Floating.isNull())
    Q.Becomes = Q.Consumer.as<Expr>() ? QuotientUse::UsedAsFloat
                                      : QuotientUse::StoredAsFloat;
  if (const Decl *Variable =
          Q.Floating.isNull() ? assignedVariable(Q.Consumer) : nullptr)
    Carriers.insert(Variable);
  return Q;
}

/// A variable that is read only here just carries the quotient. One that is
/// read elsewhere too is a count in its own right.
std::optional<QuotientUse>
carriedInto(Ancestors At, const BinaryOperator &Parent, const Expr &Operand,
            const QuotientCarriers &Carriers, CheckContext &Ctx) {
  const auto *Name = dyn_cast<DeclRefExpr>(Operand.IgnoreParenImpCasts());
  FactFlow *Around =
      Name && Carriers.contains(Name->getDecl()) ? Ctx.flowAt(At) : nullptr;
  const TrackedLocals::Usage *Usage =
      Around ? Around->variables().find(Name->getDecl()) : nullptr;
  if (!Usage || Usage->Reads != 1)
    return std::nullopt;
  for (const Premise *P : Around->premisesAt(*Name)) {
    const Expr &Assigned = *P->Source->IgnoreParenImpCasts();
    if (P->Kind != Premise::Equals || P->Variable != Name->getDecl() ||
        !isIntegerDivision(Assigned))
      continue;
    const auto &Division = cast<BinaryOperator>(Assigned);
    QuotientUse Q{.Division = &Division,
                  .Dividend = Division.getLHS(),
                  .Divisor = Division.getRHS(),
                  .Consumer = At,
                  .IsCarried = true};
    if (Operand.getType()->isRealFloatingType())
      Q.Floating = Operand.getType();
    classifyOperand(Q, Parent, Operand);
    return Q.Scaling ? std::optional(Q) : std::nullopt;
  }
  return std::nullopt;
}

/// The operator of `x op= y` or of `x = x op y`, in integers.
const BinaryOperator *updateOf(const Stmt *S, Op Kind,
                               const ASTContext &Context) {
  const auto *Assignment = dyn_cast_if_present<BinaryOperator>(S);
  if (!Assignment || !Assignment->isAssignmentOp() ||
      Assignment->isValueDependent())
    return nullptr;
  const auto *Update = Assignment->isCompoundAssignmentOp()
                           ? Assignment
                           : dyn_cast<BinaryOperator>(
                                 Assignment->getRHS()->IgnoreParenImpCasts());
  return Update && operationOf(Update->getOpcode()) == Kind &&
                 Update->getType()->isIntegerType() &&
                 Update->getRHS()->getType()->isIntegerType() &&
                 isSameTree(*Assignment->getLHS(),
                            *Update->getLHS()->IgnoreParenImpCasts(), Context)
             ? Update
             : nullptr;
}

/// `x /= b;` directly followed by `x *= c;`.
std::optional<QuotientUse> updatedInPlace(Ancestors At, CheckContext &Ctx) {
  const auto *Block = At.parent().as<CompoundStmt>();
  const BinaryOperator *Division =
      Block ? updateOf(At.statement(), Op::Divide, Ctx.context()) : nullptr;
  if (!Division)
    return std::nullopt;
  const llvm::ArrayRef<Stmt *> Body(Block->body_begin(), Block->size());
  const size_t Next = Ctx.indexOf(*At.statement(), *Block, Body) + 1;
  const BinaryOperator *Product =
      Next < Body.size() ? updateOf(Body[Next], Op::Multiply, Ctx.context())
                         : nullptr;
  if (!Product ||
      !isSameTree(*Division->getLHS()->IgnoreParenImpCasts(),
                  *Product->getLHS()->IgnoreParenImpCasts(), Ctx.context()))
    return std::nullopt;
  return QuotientUse{.Division = Division,
                     .Dividend = Division->getLHS(),
                     .Divisor = Division->getRHS(),
                     .Consumer = At,
                     .Becomes = QuotientUse::Multiplies,
                     .Scaling = Product,
                     .Other = Product->getRHS(),
                     .IsCarried = true};
}

} // namespace

std::optional<QuotientUse> quotientAt(Ancestors At, QuotientCarriers &Carriers,
                                      CheckContext &Ctx) {
  const auto *E = At.as<BinaryOperator>();
  if (!E)
    return std::nullopt;
  if (isIntegerDivision(*E))
    if (const QuotientUse Q = followDivision(At, *E, Carriers, Ctx);
        Q.Becomes != QuotientUse::Unremarkable || Ctx.constantOf(*E))
      return Q;
  if (E->getOpcode() == BO_Assign || E->getOpcode() == BO_DivAssign)
    if (std::optional<QuotientUse> Q = updatedInPlace(At, Ctx))
      return Q;
  if (Carriers.empty() ||
      !llvm::is_contained({BO_Mul, BO_MulAssign, BO_Div, BO_DivAssign},
                          E->getOpcode()))
    return std::nullopt;
  const std::optional<QuotientUse> Right =
      carriedInto(At, *E, *E->getRHS(), Carriers, Ctx);
  return Right || E->isAssignmentOp()
             ? Right
             : carriedInto(At, *E, *E->getLHS(), Carriers, Ctx);
}

} // namespace fold
