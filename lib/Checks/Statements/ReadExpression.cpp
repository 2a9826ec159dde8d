#include "Checks/Statements/ReadExpression.h"
#include "AST/ConstantValue.h"
#include "AST/Instantiation.h"
#include "AST/MacroView.h"
#include "AST/Operators.h"
#include "AST/Overloads.h"
#include "AST/Purity.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "Checks/Statements/Formulas.h"
#include "Checks/Statements/Launch.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold::statements {
namespace {

/// What lies deeper than this is opaque, which bounds every recursion.
constexpr unsigned MaxDepth = 128;

bool isPlainConversion(CastKind Kind) {
  return llvm::is_contained(
      {CK_LValueToRValue, CK_NoOp, CK_IntegralCast, CK_IntegralToBoolean,
       CK_IntegralToFloating, CK_FloatingToIntegral, CK_FloatingToBoolean,
       CK_FloatingCast, CK_BitCast, CK_NullToPointer, CK_PointerToBoolean,
       CK_IntegralToPointer, CK_PointerToIntegral, CK_ArrayToPointerDecay,
       CK_FunctionToPointerDecay},
      Kind);
}

/// \p E without its parentheses and its plain conversions.
const Expr &coreOf(const Expr &Written) {
  const Expr *E = &Written;
  while (true) {
    const auto *Cast = dyn_cast<ImplicitCastExpr>(E);
    const auto *Group = dyn_cast<ParenExpr>(E);
    if (Cast && isPlainConversion(Cast->getCastKind()))
      E = Cast->getSubExpr();
    else if (Group && Group->getLParen().isFileID() &&
             Group->getRParen().isFileID())
      E = Group->getSubExpr();
    else if (const auto *Full = dyn_cast<FullExpr>(E))
      E = Full->getSubExpr();
    else
      return *E;
  }
}

bool isScalar(QualType T) { return T->isRealType() || T->isPointerType(); }

/// Whether \p Operand is a number or a pointer before any conversion, so that
/// no overloaded operator can be meant.
bool isScalar(const Expr &Operand) {
  const Expr &Core = coreOf(Operand);
  const QualType T = Core.getType();
  return !isa<ImplicitCastExpr>(Core) &&
         (isScalar(T) || T->isArrayType() || T->isNullPtrType());
}

/// Whether another overload of \p Call may win if the argument at \p Index
/// became an lvalue, or ceased to be one.
bool mayBindReference(const CallExpr &Call, unsigned Index) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->getLangOpts().CPlusPlus || !isCalleeOverloaded(Call))
    return false;
  const auto Overloads = Callee->getDeclContext()->getRedeclContext()->lookup(
      Callee->getDeclName());
  const auto Tells = [Index](const NamedDecl *Found) {
    const FunctionDecl *Other = Found->getUnderlyingDecl()->getAsFunction();
    if (!Other || Other->getNumParams() == 0)
      return false;
    const QualType T =
        Other->getParamDecl(std::min(Index, Other->getNumParams() - 1))
            ->getType()
            .getNonPackExpansionType();
    return T->isReferenceType() && (T->isRValueReferenceType() ||
                                    !T->getPointeeType().isConstQualified());
  };
  // With a single result, the other candidates come from another scope.
  return (Overloads.isSingleResult() && !Callee->getPrimaryTemplate()) ||
         llvm::any_of(Overloads, Tells);
}

/// Whether \p E looks at the value of a pointer, which `free` makes
/// indeterminate.
bool inspectsPointer(const Expression &E) {
  return (E.is(Form::Arithmetic) || E.is(Form::Cast)) && !E.isPointer() &&
         llvm::any_of(E.Operands, std::mem_fn(&Expression::isPointer));
}

/// Whether \p E is a member of a packed structure, or a part of one.
bool mayBeMisaligned(const Expr &E) {
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    return mayBeMisaligned(*Element->getBase()->IgnoreParenImpCasts());
  const auto *Member = dyn_cast<MemberExpr>(&E);
  const auto *Field =
      Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr;
  return Field &&
         (Field->hasAttr<PackedAttr>() ||
          Field->getParent()->hasAttr<PackedAttr>() ||
          Field->getParent()->hasAttr<MaxFieldAlignmentAttr>() ||
          (!Member->isArrow() &&
           mayBeMisaligned(*Member->getBase()->IgnoreParenImpCasts())));
}

/// Whether \p E has a comma of its own that precedence does not account for, so
/// that the parentheses round it may be needed.
bool maySplitArgument(const Expression &E, const LangOptions &Language) {
  return !E.is(Form::Call) && E.Binds != Precedence::Comma &&
         llvm::any_of(E.Gaps, [&Language](StringRef Gap) {
           return hasLooseComma(Gap, Language);
         });
}

bool namesObject(Form Kind) {
  return llvm::is_contained({Form::Variable, Form::Name, Form::Dereference,
                             Form::Subscript, Form::Member},
                            Kind);
}

} // namespace

std::optional<ByteRange> ExpressionReader::textOf(SourceRange Range) const {
  const std::optional<Extent> Text = extentOf(Range, Context);
  // The extent of a macro's argument would lie inside the macro's use.
  const SourceManager &Sources = Context.getSourceManager();
  if (!Text || Text->File != File ||
      Text->Begin !=
          Sources.getFileOffset(Sources.getExpansionLoc(Range.getBegin())))
    return std::nullopt;
  return ByteRange{Text->Begin, Text->End};
}

llvm::SmallVector<RawToken> ExpressionReader::tokensIn(ByteRange Text) const {
  if (Into.textOf(Text).trim().empty())
    return {};
  llvm::SmallVector<RawToken> Tokens =
      tokenize(Into.textOf(Text), Into.Buffer, Context.getLangOpts());
  llvm::erase_if(Tokens, [&](const RawToken &Next) {
    const unsigned Offset = Next.Text.begin() - Into.Buffer.begin();
    return Next.Kind == tok::comment ||
           !Into.Outline.directivesIn({Offset, Offset + 1}).empty();
  });
  return Tokens;
}

void ExpressionReader::hide(ByteRange Text) {
  for (const RawToken &Next : tokensIn(Text))
    if (Next.Kind == tok::raw_identifier)
      Into.Hidden.insert(Next.Text);
}

/// Notes what opaque code mentions, and returns whether it jumps.
Effects ExpressionReader::examine(const Stmt &S) {
  Effects Result;
  llvm::DenseSet<const Stmt *> OwnCases;
  anyBelow(S, [&](const Stmt &Part) {
    if (const auto *Name = dyn_cast<DeclRefExpr>(&Part))
      Escaped.insert(Name->getDecl());
    if (const auto *Switch = dyn_cast<SwitchStmt>(&Part))
      for (const SwitchCase *Case = Switch->getSwitchCaseList(); Case;
           Case = Case->getNextSwitchCase())
        OwnCases.insert(Case);
    if (const auto *Jump = dyn_cast<GotoStmt>(&Part))
      Into.Hidden.insert(Jump->getLabel()->getName());
    if (isa<GotoStmt, BreakStmt, ContinueStmt>(Part))
      Result.insert(Effect::Jumps);
    const auto *Assembly = dyn_cast<GCCAsmStmt>(&Part);
    Failed |=
        isa<LabelStmt, AddrLabelExpr, IndirectGotoStmt, BlockExpr, MSAsmStmt>(
            Part) ||
        (Assembly && Assembly->isAsmGoto()) ||
        (isa<SwitchCase>(Part) && !OwnCases.contains(&Part));
    return false;
  });
  return Result;
}

const Expression &ExpressionReader::unknown(const Stmt *S, ByteRange Text) {
  hide(Text);
  Effects Own = {Effect::Loads, Effect::Stores, Effect::Stays};
  if (S)
    Own.insert(examine(*S));
  const auto IsMacro = [](const Stmt &Part) {
    return Part.getBeginLoc().isMacroID();
  };
  // In another build a macro may jump.
  if (!Types.isOneBuild() && (!S || isa<NullStmt>(S) || anyBelow(*S, IsMacro)))
    Own.insert(Effect::Jumps);
  return Into.Make.make({.Ty = {.Written = Context.VoidTy, .IsUncertain = true},
                         .Gaps = {Into.textOf(Text)},
                         .Own = Own});
}

Expression ExpressionReader::opaque(const Expr &E, ByteRange Text) {
  hide(Text);
  Expression Draft{.Binds = precedenceOf(E),
                   .Ty = Types.typeOf(E),
                   .Gaps = {Into.textOf(Text)},
                   .IsMacro = containsMacro(E),
                   .Own = examine(E)};
  const bool MayDiffer = Draft.IsMacro && !Types.isOneBuild();
  Draft.Ty.IsUncertain |= !Types.isOneBuild() || isa<ImplicitCastExpr>(E);
  Draft.Own.insert({Effect::Loads, Effect::Stays});
  if (MayDiffer || !isPure(E, Context))
    Draft.Own.insert(Effect::Stores);
  return Draft;
}

/// A macro that names a constant can be moved, as long as it stays whole.
bool ExpressionReader::describeMacro(const Expr &E, Expression &Draft) {
  // A declaration could hide a name in the macro's body.
  const auto HasName = [](const Stmt &S) {
    const TypeSourceInfo *Written = typeWrittenIn(S);
    return isa<DeclRefExpr, OffsetOfExpr>(S) ||
           (Written && !baseTypeOf(*Written).getAs<BuiltinTypeLoc>());
  };
  Draft.Kind = Form::Name;
  Draft.IsMacro = true;
  Draft.Ty.IsUncertain |= !Types.knowsMacros();
  const std::optional<ByteRange> Text = textOf(E.getSourceRange());
  return Text && tokensIn(*Text).size() == 1 && E.isPRValue() &&
         precedenceOf(E) == Precedence::Primary && !anyBelow(E, HasName) &&
         isPure(E, Context) && isScalar(E.getType()) &&
         !Types.mayHaveEffects(E);
}

bool ExpressionReader::describeName(const Expr &E, Expression &Draft) {
  Draft.Kind = Form::Name;
  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  if (!Name) {
    Draft.Bound = boundOfCoordinate(
        E, Types.hasFixedAttributes(Into.Function) ? &Into.Function : nullptr);
    return isPure(E, Context);
  }
  const ValueDecl *D = Name->getDecl();
  if (Kept.contains(D->getCanonicalDecl()))
    Draft.Own.insert(Effect::Stays);
  if (Local *Variable = Tracked.lookup(D)) {
    Draft.Kind = Form::Variable;
    Draft.Variable = Variable;
    Draft.Ty = Variable->Read->Ty;
    return true;
  }
  // Binding a static member to a reference would need its definition.
  const auto *Variable = dyn_cast<VarDecl>(D);
  if (Variable && (Variable->isStaticDataMember() || !isPure(E, Context)))
    Draft.Own.insert({Effect::Stays, Effect::Stores});
  return isa<VarDecl, EnumConstantDecl, FunctionDecl>(D) &&
         !Name->hasExplicitTemplateArgs();
}

bool ExpressionReader::describeUnary(const UnaryOperator &E, Expression &Draft,
                                     Operands &Parts) {
  const Expr &Inner = *E.getSubExpr();
  Draft.Binds = E.isPostfix() ? Precedence::Primary : Precedence::Prefix;
  Parts.push_back(
      {&Inner, E.isIncrementDecrementOp() || E.getOpcode() == UO_AddrOf});
  if (E.getOpcode() == UO_AddrOf) {
    Draft.Kind = Form::Address;
    const auto *Name = dyn_cast<DeclRefExpr>(&coreOf(Inner));
    if (Name)
      Escaped.insert(Name->getDecl());
    // The type that takes the address selects the overload.
    if (Name && Name->hadMultipleCandidates())
      return false;
    if (const auto *Function =
            Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr;
        Function && Function->getPrimaryTemplate())
      return false;
    // Without its parentheses, `&(C::m)` would be a pointer to a member.
    const auto *Member = dyn_cast<MemberExpr>(&coreOf(Inner));
    return E.getType()->isPointerType() && !(Member && Member->hasQualifier());
  }
  if (E.getOpcode() == UO_Deref) {
    Draft.Kind = Form::Dereference;
  } else if (E.isIncrementDecrementOp()) {
    Draft.Kind = Form::Increment;
    Draft.Operation = E.isIncrementOp() ? Op::Add : Op::Subtract;
  } else if (const auto Operator = operatorOf(E, MacroView::Written,
                                              Context.getSourceManager())) {
    Draft.Kind = Form::Arithmetic;
    Draft.Operation = Operator->Kind;
  }
  // GCC and Clang give `s.bits++` different types.
  return !Draft.is(Form::Opaque) && isScalar(Inner) &&
         !(E.isPostfix() && Inner.refersToBitField());
}

bool ExpressionReader::describeBinary(const BinaryOperator &E,
                                      Expression &Draft, Operands &Parts) {
  Parts = {{E.getLHS(), E.isAssignmentOp()}, {E.getRHS(), false}};
  const std::optional<Op> Operation = operationOf(E.getOpcode());
  Draft.Operation = Operation.value_or(Op::Leaf);
  if (E.isCommaOp()) {
    Draft.Kind = Form::Comma;
    return isScalar(E.getType()) && E.getLHS()->HasSideEffects(Context);
  }
  if (E.isAssignmentOp())
    Draft.Kind = Operation ? Form::Update : Form::Assignment;
  else if (Operation)
    Draft.Kind = Form::Arithmetic;
  return !Draft.is(Form::Opaque) && isScalar(*E.getLHS()) &&
         isScalar(*E.getRHS());
}

bool ExpressionReader::describeCall(const CallExpr &E, Expression &Draft,
                                    Operands &Parts) {
  const FunctionDecl *Callee = E.getDirectCallee();
  const unsigned Builtin = E.getBuiltinCallee();
  if ((E.getStmtClass() != Stmt::CallExprClass && !isa<CXXMemberCallExpr>(E)) ||
      (Builtin && !Context.BuiltinInfo.isPredefinedLibFunction(Builtin)) ||
      !(isScalar(E.getType()) || E.getType()->isVoidType()))
    return false;
  const bool IsNamed = isa<DeclRefExpr>(E.getCallee()->IgnoreParenImpCasts());
  const std::optional<Effects> Known =
      Callee && IsNamed ? Types.effectsOf(*Callee) : std::nullopt;
  Draft.Kind = Form::Call;
  Draft.Own = Known.value_or(Effects{Effect::Loads, Effect::Stores});
  if (Known)
    Draft.Formula = formulaOf(*Callee, Types, Into.Make);
  Parts.push_back({E.getCallee(), false});
  llvm::SmallVector<const Expression *> Parameters = {nullptr};
  const bool Converts = Callee && convertsArguments(*Callee) &&
                        !Callee->getPrimaryTemplate() && !isCalleeOverloaded(E);
  for (const auto [Index, Written] :
       llvm::enumerate(ArrayRef<const Expr *>(E.getArgs(), E.getNumArgs()))) {
    const Expr *Argument = Written;
    if (const auto *Bound = dyn_cast<MaterializeTemporaryExpr>(Argument);
        Bound && Known)
      Argument = Bound->getSubExpr();
    // A reference lets an unknown callee see more than a value.
    const bool IsValue = isScalar(*Argument) &&
                         (Known || Argument->isPRValue()) &&
                         !mayBindReference(E, Index);
    if (!IsValue)
      Escaping.insert(Argument);
    Parts.push_back({Argument, false});
    Parameters.push_back(
        IsValue && Converts && Index < Callee->getNumParams()
            ? &Into.Make.make(
                  {.Ty = Types.typeOf(*Callee->getParamDecl(Index))})
            : nullptr);
  }
  Draft.Parameters = Into.Make.save(Parameters);
  return true;
}

/// Fills in what follows from the node \p E alone. False if we do not know it.
bool ExpressionReader::describe(const Expr &E, Expression &Draft,
                                Operands &Parts) {
  if (Out.evidence().contains(&E) || E.getType()->isAtomicType() ||
      E.getType()->isVariablyModifiedType())
    return false;
  if (E.getExprLoc().isMacroID() && !isa<CallExpr, ArraySubscriptExpr>(E))
    return describeMacro(E, Draft);
  if (literalOf(E, MacroView::Written, Context.getSourceManager())) {
    Draft.Kind = Form::Literal;
    Draft.Value = presentValueOf(E, Context);
    if (Draft.Value)
      Draft.Ty.Origin =
          originOfLiteral(*Draft.Value, Into.Make.dialect().Assume);
    return Draft.Value.has_value();
  }
  if (isa<DeclRefExpr, CharacterLiteral, CXXNullPtrLiteralExpr, CXXThisExpr,
          PseudoObjectExpr>(E))
    return describeName(E, Draft);
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return describeUnary(*Unary, Draft, Parts);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return describeBinary(*Binary, Draft, Parts);
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return describeCall(*Call, Draft, Parts);
  if (const auto *Member = dyn_cast<MemberExpr>(&E)) {
    Draft.Kind = Member->isImplicitAccess() ? Form::Name : Form::Member;
    if (!Member->isImplicitAccess())
      Parts.push_back({Member->getBase(), !Member->isArrow()});
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    return Field && !Field->getType()->isReferenceType();
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E)) {
    Draft.Kind = Form::Arithmetic;
    Draft.Operation = Op::Select;
    Parts = {{Choice->getCond(), false},
             {Choice->getTrueExpr(), false},
             {Choice->getFalseExpr(), false}};
  } else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E)) {
    Draft.Kind = Form::Subscript;
    Parts = {{Element->getLHS(), false}, {Element->getRHS(), false}};
  } else if (isa<CStyleCastExpr, CXXStaticCastExpr, CXXFunctionalCastExpr,
                 CXXReinterpretCastExpr>(E)) {
    const auto &Cast = cast<ExplicitCastExpr>(E);
    if (!isPlainConversion(Cast.getCastKind()) || !E.isPRValue() ||
        !isScalar(E.getType()) || definesTag(typeWrittenIn(E)) ||
        Cast.getTypeAsWritten()->getContainedDeducedType() ||
        (isa<CXXReinterpretCastExpr>(E) && !E.getType()->isPointerType()))
      return false;
    Draft.Kind = Form::Cast;
    Parts = {{Cast.getSubExpr(), false}};
  }
  return !Parts.empty() && llvm::all_of(Parts, [](Operand Part) {
    return isScalar(*Part.getPointer());
  });
}

bool ExpressionReader::readOperands(Expression &Draft, const Operands &Parts,
                                    ByteRange Text, unsigned Depth) {
  unsigned Done = Text.Begin;
  for (const Operand Part : Parts) {
    const std::optional<ByteRange> Own =
        textOf(Part.getPointer()->getSourceRange());
    if (!Own || Own->Begin < Done || Own->End > Text.End)
      return false;
    Draft.Gaps.push_back(Into.textOf({Done, Own->Begin}));
    Done = Own->End;
  }
  Draft.Gaps.push_back(Into.textOf({Done, Text.End}));
  if (!hasPlainGaps(Draft, Parts.size()))
    return false;
  for (const Operand Part : Parts)
    Draft.Operands.push_back(
        read(*Part.getPointer(), Draft.Source, Part.getInt(), Depth + 1));
  return !llvm::is_contained(Draft.Operands, nullptr);
}

/// Whether the text around the operands is only that of the operator. A macro
/// that expands to nothing would show there.
bool ExpressionReader::hasPlainGaps(const Expression &Draft, size_t Count) {
  size_t Tokens = 0;
  for (const StringRef Gap : Draft.Gaps) {
    const unsigned Begin = Gap.begin() - Into.Buffer.begin();
    const ByteRange Text{Begin, static_cast<unsigned>(Begin + Gap.size())};
    if (Draft.is(Form::Cast) || Draft.IsMacro)
      hide(Text);
    Tokens += tokensIn(Text).size();
  }
  switch (Draft.Kind) {
  case Form::Name:
    return true;
  case Form::Cast:
    return Draft.Gaps.front().rtrim().ends_with(
               isa<CStyleCastExpr>(Draft.Source) ? ")" : "(") &&
           (Draft.Gaps.back().empty() || Draft.Gaps.back().trim() == ")");
  case Form::Literal:
    return Tokens == (Draft.Binds == Precedence::Prefix ? 2 : 1);
  case Form::Call:
    return Tokens == std::max<size_t>(Count, 2);
  case Form::Subscript:
  case Form::Member:
    return Tokens == 2;
  default:
    return Tokens == (Draft.Operation == Op::Select ? 2 : 1);
  }
}

/// Fills in what follows from the operands. False if we have no model of it.
bool ExpressionReader::finish(Expression &Draft) {
  const Expr &E = *Draft.Source;
  if (namesObject(Draft.Kind) && !Draft.is(Form::Variable) && !Draft.IsPlace &&
      E.isGLValue() && !E.getType()->isArrayType() &&
      !E.getType()->isFunctionType())
    Draft.Own.insert(Effect::Loads);
  // A copy may be what keeps a reference from binding to it.
  if (Context.getLangOpts().CPlusPlus && mayBeMisaligned(E))
    Draft.Own.insert(Effect::Stays);
  // A call goes only if its callee's body is known, and that is judged apart.
  if (!E.getType()->isFunctionType() && mayInstantiate(E, Context))
    Draft.Own.insert(Effect::Stays);
  if (inspectsPointer(Draft))
    Draft.Own.insert(Effect::Loads);
  if (isVolatile(E) ||
      (namesObject(Draft.Kind) && !Draft.is(Form::Variable) &&
       !E.getType()->isFunctionType() && Types.mayHaveEffects(E)))
    Draft.Own.insert({Effect::Stores, Effect::Stays});
  if (Draft.assigns())
    Draft.Own.insert(Draft.left().is(Form::Variable)
                         ? Effects{Effect::WritesLocal}
                         : Effects{Effect::Stores});
  const bool UsesFloats =
      Draft.isFloat() ||
      llvm::any_of(Draft.Operands, std::mem_fn(&Expression::isFloat));
  if (Draft.is(Form::Arithmetic)) {
    Draft.Ty.Origin = {};
    Draft.Ty.IsUncertain = false;
    for (const auto [Index, Part] : llvm::enumerate(Draft.Operands))
      if (!Part->Ty.Model && !takesCondition(Draft.Operation, Index))
        Draft.Kind = Form::Mixed;
    if (Draft.is(Form::Arithmetic))
      return (!UsesFloats || hasDefaultFloatEnvironment(E, Context)) &&
             Into.Make.apply(Draft.Operation, Draft.Operands).Ty.Model ==
                 Draft.Ty.Model;
    if (!Draft.isTruthValue()) {
      Draft.Ty = Types.typeOf(E);
      Draft.Ty.IsUncertain |= !Draft.isPointer() && !Types.isOneBuild();
    }
    return !UsesFloats;
  }
  if (Draft.is(Form::Comma))
    Draft.Ty.IsUncertain = true;
  return !UsesFloats || hasDefaultFloatEnvironment(E, Context);
}

const Expression *ExpressionReader::read(const Expr &Written, const Expr *Home,
                                         bool IsPlace, unsigned Depth) {
  const Expr &E = coreOf(Written);
  const std::optional<ByteRange> Outer = textOf(Written.getSourceRange());
  const std::optional<ByteRange> Inner = textOf(E.getSourceRange());
  if (!Outer || !Inner)
    return nullptr;
  const StringRef Open = Into.textOf({Outer->Begin, Inner->Begin});
  const StringRef Close = Into.textOf({Inner->End, Outer->End});
  if (Open.find_first_not_of("( \t\r\n") != StringRef::npos ||
      Close.find_first_not_of(") \t\r\n") != StringRef::npos)
    return nullptr;
  Expression Draft{.Binds = precedenceOf(E),
                   .Ty = Types.typeOf(E),
                   .Source = &E,
                   .IsPlace = IsPlace};
  Operands Parts;
  if (Depth >= MaxDepth || Escaping.contains(&Written) ||
      !describe(E, Draft, Parts) || (IsPlace && !namesObject(Draft.Kind)) ||
      !readOperands(Draft, Parts, *Inner, Depth) || !finish(Draft))
    Draft = opaque(E, *Inner);
  // A whole expression that is opaque never moves into a call.
  if ((Depth > 0 || !Draft.is(Form::Opaque)) &&
      maySplitArgument(Draft, Context.getLangOpts()))
    return nullptr;
  Draft.Open = Open;
  Draft.Close = Close;
  Draft.Source = &E;
  Draft.Home = Home;
  return &Into.Make.make(std::move(Draft));
}

} // namespace fold::statements
