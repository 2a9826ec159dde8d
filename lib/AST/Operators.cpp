#include "AST/Operators.h"
#include "AST/Overloads.h"
#include "AST/Text.h"
#include "AST/TypeModel.h"
#include "AST/TypeVariants.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// The engine's operation for each of Clang's binary opcodes.
constexpr auto Operations = [] {
  constexpr std::pair<BinaryOperatorKind, Op> Pairs[] = {
      {BO_Add, Op::Add},         {BO_Mul, Op::Multiply},
      {BO_Sub, Op::Subtract},    {BO_LT, Op::Less},
      {BO_EQ, Op::Equal},        {BO_NE, Op::NotEqual},
      {BO_Div, Op::Divide},      {BO_Rem, Op::Remainder},
      {BO_Shl, Op::ShiftLeft},   {BO_Shr, Op::ShiftRight},
      {BO_GT, Op::Greater},      {BO_LE, Op::LessEqual},
      {BO_GE, Op::GreaterEqual}, {BO_And, Op::BitAnd},
      {BO_Xor, Op::BitXor},      {BO_Or, Op::BitOr},
      {BO_LAnd, Op::And},        {BO_LOr, Op::Or}};
  std::array<std::optional<Op>, BO_Comma + 1> Table;
  for (const auto &[Theirs, Ours] : Pairs)
    Table[Theirs] = std::optional(Ours);
  return Table;
}();

std::optional<Op> unaryOperationOf(UnaryOperatorKind Opcode) {
  switch (Opcode) {
  case UO_Plus:
    return Op::Plus;
  case UO_Minus:
    return Op::Negate;
  case UO_Not:
    return Op::Complement;
  case UO_LNot:
    return Op::Not;
  default:
    return std::nullopt;
  }
}

bool isCastVisible(const ExplicitCastExpr &Cast, MacroView Through,
                   const SourceManager &Sources) {
  const TypeLoc Spelled = Cast.getTypeInfoAsWritten()->getTypeLoc();
  if (const auto *Functional = dyn_cast<CXXFunctionalCastExpr>(&Cast);
      Functional && Functional->isListInitialization())
    return false;
  return isa<CStyleCastExpr, CXXFunctionalCastExpr, CXXStaticCastExpr>(Cast) &&
         !Cast.getTypeAsWritten()->getContainedDeducedType() &&
         Cast.getType()->isRealType() && !Cast.getType()->isEnumeralType() &&
         isVisible(Cast.getBeginLoc(), Through, Sources) &&
         isVisible(Spelled.getBeginLoc(), Through, Sources) &&
         isVisible(Spelled.getEndLoc(), Through, Sources);
}

/// Matrices have no negation, and their product is not taken lane by lane.
bool isMatrixIdentity(const WrittenOperator &S, MacroView Through,
                      const SourceManager &Sources) {
  const auto IsScalar = [&](const Expr *Operand, bool One) {
    const Expr *Literal = peel(Operand, Through, Sources);
    if (const auto *Whole = dyn_cast<IntegerLiteral>(Literal))
      return Whole->getValue() == (One ? 1 : 0);
    const auto *Real = dyn_cast<FloatingLiteral>(Literal);
    return Real && Real->getValue().isExactlyValue(One ? 1.0 : 0.0);
  };
  if (!OpSet{Op::Add, Op::Subtract, Op::Multiply, Op::Divide}.contains(S.Kind))
    return false;
  const bool One = !SumOps.contains(S.Kind);
  return IsScalar(S.operands().back(), One) ||
         (infoOf(S.Kind).Mirror && IsScalar(S.operands().front(), One));
}

/// Whether \p E neither begins nor ends in the middle of a macro.
bool isWholeText(const Expr &E, const ASTContext &Context) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E);
      Binary && Binary->getOperatorLoc().isFileID())
    return true;
  const SourceRange Tokens = E.getSourceRange();
  return (Tokens.getBegin().isFileID() && Tokens.getEnd().isFileID()) ||
         extentOf(Tokens, Context);
}

} // namespace

std::optional<Op> operationOf(BinaryOperatorKind Opcode) {
  if (BinaryOperator::isCompoundAssignmentOp(Opcode))
    Opcode = BinaryOperator::getOpForCompoundAssignment(Opcode);
  return Operations[Opcode];
}

std::optional<WrittenOperator> operatorOf(const Expr &E, MacroView Through,
                                          const SourceManager &Sources) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E)) {
    const std::optional<Op> Kind = Binary->isAssignmentOp()
                                       ? std::nullopt
                                       : operationOf(Binary->getOpcode());
    if (Kind && isVisible(Binary->getOperatorLoc(), Through, Sources))
      return WrittenOperator{*Kind, {Binary->getLHS(), Binary->getRHS()}};
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(&E)) {
    const std::optional<Op> Kind = unaryOperationOf(Unary->getOpcode());
    if (Kind && isVisible(Unary->getOperatorLoc(), Through, Sources) &&
        !literalOf(E, Through, Sources))
      return WrittenOperator{*Kind, {Unary->getSubExpr()}};
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(&E)) {
    if (isVisible(Choice->getQuestionLoc(), Through, Sources) &&
        isVisible(Choice->getColonLoc(), Through, Sources))
      return WrittenOperator{
          Op::Select,
          {Choice->getCond(), Choice->getTrueExpr(), Choice->getFalseExpr()}};
  } else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&E);
             Cast && isCastVisible(*Cast, Through, Sources)) {
    return WrittenOperator{Op::Cast, {Cast->getSubExpr()}};
  }
  return std::nullopt;
}

std::optional<WrittenOperator> modelledOperatorOf(const Expr &E,
                                                  MacroView Through,
                                                  const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  std::optional<WrittenOperator> Result = operatorOf(E, Through, Sources);
  if (!Result || E.isTypeDependent() || E.containsErrors())
    return std::nullopt;
  const std::optional<fold::Type> Ty = modelOf(E.getType(), Context);
  const bool IsLogical =
      ComparisonOps.contains(Result->Kind) || takesCondition(Result->Kind, 0);
  if (!Ty || Ty->Class == Rank::Pointer || (Ty->isVector() && IsLogical) ||
      E.getType()->isEnumeralType() ||
      (Ty->isVector() && hasUncertainLanes(E.getType(), Context)) ||
      (E.getType()->isMatrixType() &&
       !isMatrixIdentity(*Result, Through, Sources)))
    return std::nullopt;
  bool UsesFloats = Ty->isFloat();
  for (const auto [Index, Written] : llvm::enumerate(Result->operands())) {
    const Expr &Operand = *peel(Written, Through, Sources);
    const std::optional<fold::Type> Own = isa<ImplicitCastExpr>(Operand)
                                              ? std::nullopt
                                              : modelOf(Operand, Context);
    if (!Own ||
        (Own->Class == Rank::Pointer && !takesCondition(Result->Kind, Index)) ||
        (Own->isVector() && !Ty->isVector()) ||
        (Through == MacroView::Written &&
         (mayOverloadOperators(Operand, Context) ||
          !isWholeText(Operand, Context))))
      return std::nullopt;
    UsesFloats |= Own->isFloat();
  }
  if (UsesFloats && !hasDefaultFloatEnvironment(E, Context))
    return std::nullopt;
  return Result;
}

Precedence precedenceOf(const Expr &Written) {
  const Expr *E = Written.IgnoreImplicit();
  std::optional<BinaryOperatorKind> Opcode;
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    Opcode = Binary->getOpcode();
  if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(E))
    Opcode = Rewritten->getOpcode();
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(E)) {
    const OverloadedOperatorKind Kind = Call->getOperator();
    if (Kind == OO_Call || Kind == OO_Subscript || Kind == OO_Arrow)
      return Precedence::Primary;
    if (!Call->isInfixBinaryOp() || Kind == OO_PlusPlus ||
        Kind == OO_MinusMinus)
      return Precedence::Prefix;
    Opcode = BinaryOperator::getOverloadedOpcode(Kind);
  }
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(E))
    return precedenceOf(*Pseudo->getSyntacticForm());
  if (!Opcode) {
    if (isa<AbstractConditionalOperator>(E))
      return Precedence::Conditional;
    if (isa<CoyieldExpr>(E))
      return Precedence::Assignment;
    return isa<UnaryOperator, CStyleCastExpr, UnaryExprOrTypeTraitExpr,
               CoawaitExpr>(E)
               ? Precedence::Prefix
               : Precedence::Primary;
  }
  if (BinaryOperator::isAssignmentOp(*Opcode))
    return Precedence::Assignment;
  if (const std::optional<Op> Kind = operationOf(*Opcode))
    return infoOf(*Kind).Binds;
  if (*Opcode == BO_Comma)
    return Precedence::Comma;
  return *Opcode == BO_Cmp ? Precedence::Spaceship
                           : Precedence::PointerToMember;
}

} // namespace fold
