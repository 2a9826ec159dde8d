#include "Source/Shape.h"
#include "Source/Overloads.h"
#include "Source/Target.h"
#include "Source/Text.h"
#include "Source/Width.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using llvm::StringRef;

namespace fold {
namespace {

/// By Clang's opcode.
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

bool isCastVisible(const ExplicitCastExpr &Cast, View Through,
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
bool isMatrixIdentity(const Shape &S, View Through,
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

bool isWholeText(const Expr &E, const ASTContext &Context) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E);
      Binary && Binary->getOperatorLoc().isFileID())
    return true;
  const SourceRange Tokens = E.getSourceRange();
  return (Tokens.getBegin().isFileID() && Tokens.getEnd().isFileID()) ||
         extentOf(Tokens, Context);
}

bool isLibraryName(StringRef Name, const LangOptions &Language) {
  return !Language.NoBuiltin && !Language.NoMathBuiltin &&
         !Language.isNoBuiltinFunc(Name);
}

} // namespace

bool isVisible(SourceLocation Token, View Through,
               const SourceManager &Sources) {
  if (Token.isFileID() || Through == View::Present)
    return true;
  return Through == View::Arguments &&
         Sources.getTopMacroCallerLoc(Token).isFileID();
}

std::optional<Op> operationOf(BinaryOperatorKind Opcode) {
  if (BinaryOperator::isCompoundAssignmentOp(Opcode))
    Opcode = BinaryOperator::getOpForCompoundAssignment(Opcode);
  return Operations[Opcode];
}

bool isTransparent(const Stmt &S, View Through, const SourceManager &Sources) {
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&S)) {
    switch (Cast->getCastKind()) {
    case CK_LValueToRValue:
    case CK_NoOp:
    case CK_AtomicToNonAtomic:
    case CK_IntegralCast:
    case CK_IntegralToBoolean:
    case CK_IntegralToFloating:
    case CK_FloatingCast:
    case CK_FloatingToBoolean:
    case CK_FloatingToIntegral:
    case CK_PointerToBoolean:
    case CK_VectorSplat:
      return true;
    default:
      return false;
    }
  }
  if (const auto *Parens = dyn_cast<ParenExpr>(&S))
    return isVisible(Parens->getLParen(), Through, Sources) &&
           isVisible(Parens->getRParen(), Through, Sources);
  return isa<ConstantExpr>(S);
}

const Expr *peel(const Expr *E, View Through, const SourceManager &Sources) {
  while (isTransparent(*E, Through, Sources)) {
    const auto *Cast = dyn_cast<ImplicitCastExpr>(E);
    E = Cast ? Cast->getSubExpr() : cast<Expr>(*E->child_begin());
  }
  return E;
}

const Expr *literalOf(const Expr &E, View Through,
                      const SourceManager &Sources) {
  const Expr *Literal = &E;
  if (const auto *Sign = dyn_cast<UnaryOperator>(&E)) {
    if ((Sign->getOpcode() != UO_Minus && Sign->getOpcode() != UO_Plus) ||
        E.getType()->isUnsignedIntegerType() ||
        !isVisible(Sign->getOperatorLoc(), Through, Sources))
      return nullptr;
    Literal = Sign->getSubExpr();
  }
  return isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(Literal) &&
                 isVisible(Literal->getExprLoc(), Through, Sources)
             ? Literal
             : nullptr;
}

std::optional<Shape> operatorOf(const Expr &E, View Through,
                                const SourceManager &Sources) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E)) {
    const std::optional<Op> Kind = Binary->isAssignmentOp()
                                       ? std::nullopt
                                       : operationOf(Binary->getOpcode());
    if (Kind && isVisible(Binary->getOperatorLoc(), Through, Sources))
      return Shape{*Kind, {Binary->getLHS(), Binary->getRHS()}};
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(&E)) {
    const std::optional<Op> Kind = unaryOperationOf(Unary->getOpcode());
    if (Kind && isVisible(Unary->getOperatorLoc(), Through, Sources) &&
        !literalOf(E, Through, Sources))
      return Shape{*Kind, {Unary->getSubExpr()}};
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(&E)) {
    if (isVisible(Choice->getQuestionLoc(), Through, Sources) &&
        isVisible(Choice->getColonLoc(), Through, Sources))
      return Shape{
          Op::Select,
          {Choice->getCond(), Choice->getTrueExpr(), Choice->getFalseExpr()}};
  } else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&E);
             Cast && isCastVisible(*Cast, Through, Sources)) {
    return Shape{Op::Cast, {Cast->getSubExpr()}};
  }
  return std::nullopt;
}

std::optional<Shape> shapeOf(const Expr &E, View Through,
                             const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  std::optional<Shape> Result = operatorOf(E, Through, Sources);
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
        (Through == View::Written && (mayOverloadOperators(Operand, Context) ||
                                      !isWholeText(Operand, Context))))
      return std::nullopt;
    UsesFloats |= Own->isFloat();
  }
  if (UsesFloats && !hasDefaultFloatEnvironment(E, Context))
    return std::nullopt;
  return Result;
}

std::optional<MathFunction>
mathFunctionOf(const CallExpr &Call, const ASTContext &Context, bool ByName) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->getIdentifier() || Call.getNumArgs() > 2 ||
      !Call.getType()->isRealType() ||
      (!ByName && Callee->getBuiltinID() == 0 && !Callee->isInStdNamespace()))
    return std::nullopt;
  StringRef Name = Callee->getName();
  Name.consume_front("__builtin_");
  std::optional<MathFunction> F =
      mathFunctionNamed(Name == "labs" || Name == "llabs" ? "abs" : Name);
  if (!F && (Name.ends_with("f") || Name.ends_with("l")))
    F = mathFunctionNamed(Name.drop_back());
  if (!F || ByName)
    return F;
  if (arityOf(*F) != Call.getNumArgs() ||
      Callee->getNumParams() != Call.getNumArgs() ||
      !isLibraryName(Name, Context.getLangOpts()) ||
      !isLibraryName(nameOf(*F), Context.getLangOpts()))
    return std::nullopt;
  if (const auto *Symbol = Callee->getAttr<AsmLabelAttr>();
      Symbol &&
      !Context.getSourceManager().isInSystemHeader(Symbol->getLocation()))
    return std::nullopt;
  const FunctionDecl *Definition = Callee->getDefinition();
  const FunctionDecl *Source =
      Callee->getBuiltinID() != 0 || Definition ? Definition : Callee;
  if (Source &&
      !Context.getSourceManager().isInSystemHeader(Source->getLocation()))
    return std::nullopt;
  return F;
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
