#include "Edit/NewWarnings.h"
#include "AST/Walk.h"
#include "Edit/DroppedOperands.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// The warnings that \p D could get if nothing read it.
SmallVector<unsigned, 2> warningsIfUnused(const ValueDecl &D,
                                          const ASTContext &Context) {
  if (D.hasAttr<UnusedAttr>() ||
      Context.getSourceManager().isInSystemHeader(D.getLocation()))
    return {};
  if (isa<ParmVarDecl>(D))
    return {diag::warn_unused_parameter, diag::warn_unused_but_set_parameter};
  if (isa<FieldDecl>(D) && D.getAccess() == AS_private)
    return {diag::warn_unused_private_field};
  if (isa<FunctionDecl>(D) && !D.isExternallyVisible())
    return {diag::warn_unused_function};
  if (!isa<VarDecl, BindingDecl>(D) || D.isExternallyVisible())
    return {};
  if (D.getParentFunctionOrMethod())
    return {diag::warn_unused_variable, diag::warn_unused_but_set_variable};
  return {diag::warn_unused_variable, diag::warn_unused_const_variable};
}

bool mentions(const Occurrence &Form, const ValueDecl &D) {
  return Form.find([&](const Occurrence &Place) {
    return Place.Operands.empty() && Place.Inner &&
           anyBelow(*Place.Inner,
                    [&](const Stmt &S) { return declarationNamedBy(S) == &D; });
  });
}

bool leavesSomethingUnused(const Occurrence &Root, const Printed &Text,
                           LastingReads &Reads, EnabledWarnings &Warnings,
                           const ASTContext &Context) {
  const auto IsReadElsewhere = [&](const ValueDecl &D) {
    const auto *Variable = dyn_cast<VarDecl>(&D);
    const Stmt *Lasting = Variable && Variable->isLocalVarDeclOrParm()
                              ? Reads.of(*Variable)
                              : nullptr;
    return Lasting && !anyBelow(*Root.Inner, [Lasting](const Stmt &S) {
             return &S == Lasting;
           });
  };
  const auto BecomesUnused = [&](const Stmt &S) {
    const ValueDecl *Named = declarationNamedBy(S);
    if (!Named)
      return false;
    const auto IsEnabled = [&](unsigned ID) {
      return Warnings.contain(ID, Named->getLocation());
    };
    const auto *Name = dyn_cast<DeclRefExpr>(&S);
    const bool MayWarn =
        (Name && Name->refersToEnclosingVariableOrCapture() &&
         IsEnabled(diag::warn_unused_lambda_capture)) ||
        (llvm::any_of(warningsIfUnused(*Named, Context), IsEnabled) &&
         !IsReadElsewhere(*Named));
    return MayWarn && !mentions(*Text.Form, *Named);
  };
  return llvm::any_of(droppedOperands(Root, Text),
                      [&](const Occurrence *Place) {
                        return anyBelow(*Place->Inner, BecomesUnused);
                      });
}

/// Whether \p Switch has a `case` that no value of \p T reaches.
bool hasCaseBeyond(const SwitchStmt &Switch, QualType T,
                   const ASTContext &Context) {
  for (const SwitchCase *Next = Switch.getSwitchCaseList(); Next;
       Next = Next->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Next);
    if (!Case || Case->getLHS()->isValueDependent())
      continue;
    const llvm::APSInt Value = Case->getLHS()->EvaluateKnownConstInt(Context);
    llvm::APSInt Narrowed = Value.extOrTrunc(Context.getIntWidth(T));
    Narrowed.setIsSigned(T->isSignedIntegerType());
    if (!llvm::APSInt::isSameValue(Value, Narrowed))
      return true;
  }
  return false;
}

/// The warning that \p Operand gets if it stands alone at \p At.
std::optional<unsigned> warningWhenBare(const Expr &Operand, Ancestors At,
                                        const ASTContext &Context) {
  const Ancestors Consumer = At.consumer();
  const QualType T = Operand.getType();
  if (const auto *Assignment = Consumer.as<BinaryOperator>();
      Assignment && Assignment->isAssignmentOp() &&
      isSameTree(*Assignment->getLHS()->IgnoreParens(), Operand, Context))
    return isa<MemberExpr>(Operand) ? diag::warn_identity_field_assign
                                    : diag::warn_self_assignment_builtin;
  // GCC does not let a cast to `void` excuse a result that must be used.
  if (const auto *Call = dyn_cast<CallExpr>(&Operand);
      Call && Call->hasUnusedResultAttr(Context) && Consumer.as<CastExpr>() &&
      Consumer.as<CastExpr>()->getCastKind() == CK_ToVoid)
    return diag::warn_unused_result;
  if (Consumer.as<ArraySubscriptExpr>() &&
      Context.hasSameUnqualifiedType(T, Context.CharTy))
    return diag::warn_subscript_is_char;
  if (Consumer.as<SwitchStmt>() && T->isEnumeralType())
    return diag::warn_missing_case;
  if (const auto *Switch = Consumer.as<SwitchStmt>();
      Switch && Context.isPromotableIntegerType(T) &&
      hasCaseBeyond(*Switch, T, Context))
    return diag::warn_case_value_overflow;
  return std::nullopt;
}

bool isTruthValue(Term T) { return stripConversions(T)->Ty.isBool(); }

bool comparesAcrossSigns(Term T) {
  const auto LosesSign = [](Term Operand) {
    return Operand->is(Op::Convert) && Operand->Ty.isInteger() &&
           !Operand->Ty.Signed && Operand->left()->Ty.Signed &&
           !Operand->isKnown();
  };
  return T->isIn(ComparisonOps) && llvm::any_of(T->Operands, LosesSign);
}

bool complementsTruthValue(Term T) {
  return T->is(Op::Complement) && isTruthValue(T->left());
}

/// Clang warns if a shift is a condition. GCC's flag covers a product too.
bool isShiftOrProduct(Term T) { return T->isIn({Op::ShiftLeft, Op::Multiply}); }

bool testsShiftOrProduct(Term T) {
  return T->is(Op::Truth) && isShiftOrProduct(T->left());
}

bool comparesNegation(Term T) {
  return T->isIn(ComparisonOps) && stripConversions(T->left())->is(Op::Not) &&
         !isTruthValue(T->right());
}

bool masksNegation(Term T) {
  return T->isIn({Op::BitAnd, Op::BitOr}) &&
         stripConversions(T->left())->is(Op::Not) && !isTruthValue(T->right());
}

bool comparesWithItself(Term T) {
  return T->isIn(ComparisonOps) && T->left() == T->right();
}

/// An `unsigned char` is never 300, and a truth value is never 2.
bool comparesBeyondRange(Term T) {
  const auto IsBeyond = [](Term Number, Term Other) {
    const fold::Type Own = stripConversions(Other)->Ty;
    return Number->asInteger() && Own.isInteger() && !Other->isKnown() &&
           !Own.range().contains(*Number->asInteger());
  };
  return T->isIn(ComparisonOps) &&
         (IsBeyond(T->left(), T->right()) || IsBeyond(T->right(), T->left()));
}

/// Whether \p At is a whole condition with parentheses of its own, which mark
/// an assignment as meant.
bool isDoublyParenthesised(Ancestors At) {
  return isa<ParenExpr>(At.withWrappers().as<Expr>()->IgnoreImplicit()) &&
         isa_and_present<IfStmt, WhileStmt, DoStmt, ForStmt>(
             At.consumer().statement());
}

/// The shapes that compilers warn about wherever they stand.
constexpr std::pair<bool (*)(Term), unsigned> SuspectShapes[] = {
    {comparesAcrossSigns, diag::warn_mixed_sign_comparison},
    {complementsTruthValue, diag::warn_bitwise_negation_bool},
    {comparesNegation, diag::warn_logical_not_on_lhs_of_check},
    {masksNegation, diag::warn_logical_not_on_lhs_of_check},
    {comparesWithItself, diag::warn_comparison_always},
    {comparesBeyondRange, diag::warn_out_of_range_compare},
    {testsShiftOrProduct, diag::warn_left_shift_in_bool_context}};

size_t countParts(Term T, bool (*Matches)(Term)) {
  size_t Count = 0;
  forEachPart(T, [&](Term Part) {
    Count += Matches(Part) ? 1 : 0;
    return true;
  });
  return Count;
}

/// The expression at \p Place, if it is an operand that is kept as it is.
const Expr *leafAt(const Occurrence &Place) {
  return Place.Operands.empty() && Place.Inner
             ? Place.Inner->IgnoreParenImpCasts()
             : nullptr;
}

/// In C an enumerator is an `int`, but compilers warn as if it were not.
const EnumDecl *enumerationAt(const Occurrence &Place) {
  const Expr *Leaf = leafAt(Place);
  if (!Leaf)
    return nullptr;
  if (const auto *Enumerator =
          dyn_cast_if_present<EnumConstantDecl>(declarationNamedBy(*Leaf)))
    return cast<EnumDecl>(Enumerator->getDeclContext());
  return dyn_cast_if_present<EnumDecl>(Leaf->getType()->getAsTagDecl());
}

/// Whether the last two operands at \p Place are of different enumerations.
bool mixesEnumerations(const Occurrence &Place) {
  if (Place.Operands.size() < 2)
    return false;
  const auto Pair = ArrayRef(Place.Operands).take_back(2);
  const EnumDecl *Left = enumerationAt(*Pair[0]);
  const EnumDecl *Right = enumerationAt(*Pair[1]);
  return Left && Right && !declaresSameEntity(Left, Right);
}

bool comparesEnumerations(const Occurrence &Place) {
  return Place.Value->isIn(ComparisonOps) && mixesEnumerations(Place);
}

bool selectsAmongEnumerations(const Occurrence &Place) {
  return Place.Value->is(Op::Select) && mixesEnumerations(Place);
}

bool dividesSizes(const Occurrence &Place) {
  return Place.Value->is(Op::Divide) &&
         llvm::all_of(Place.Operands, [](const Occurrence *Operand) {
           return isa_and_present<UnaryExprOrTypeTraitExpr>(leafAt(*Operand));
         });
}

bool castsCall(const Occurrence &Place) {
  return Place.Value->is(Op::Cast) && Place.Operands.size() == 1 &&
         isa_and_present<CallExpr>(leafAt(*Place.Operands.front()));
}

/// The shapes that compilers warn about if their operands are written in a
/// certain way.
constexpr std::pair<bool (*)(const Occurrence &), unsigned> SuspectSpellings[] =
    {{comparesEnumerations, diag::warn_comparison_mixed_enum_types},
     {selectsAmongEnumerations, diag::warn_conditional_mixed_enum_types},
     {dividesSizes, diag::warn_division_sizeof_array},
     {dividesSizes, diag::warn_division_sizeof_ptr},
     {castsCall, diag::warn_bad_function_cast}};

size_t countPlaces(const Occurrence &Root,
                   bool (*Matches)(const Occurrence &)) {
  size_t Count = 0;
  Root.find([&](const Occurrence &Place) {
    Count += Matches(Place) ? 1 : 0;
    return false;
  });
  return Count;
}

} // namespace

bool raisesWarning(Ancestors At, const UseContext &Use, const Occurrence &Root,
                   const Printed &Text, LastingReads &Reads,
                   EnabledWarnings &Warnings, const ASTContext &Context) {
  const Term Result = Text.Form->Value;
  const auto IsEnabled = [&](unsigned ID) {
    return Warnings.contain(ID, Root.Inner->getExprLoc());
  };
  for (const auto &[HasShape, ID] : SuspectShapes)
    if (countParts(Result, HasShape) > countParts(Root.Value, HasShape) &&
        IsEnabled(ID))
      return true;
  for (const auto &[HasShape, ID] : SuspectSpellings)
    if (countPlaces(*Text.Form, HasShape) > countPlaces(Root, HasShape) &&
        IsEnabled(ID))
      return true;
  if (At.consumer().as<SwitchStmt>() && Result->Ty.isBool() &&
      !Root.Value->Ty.isBool() && IsEnabled(diag::warn_bool_switch_condition))
    return true;
  // The test or the conversion round the expression is no part of its term.
  if (isShiftOrProduct(Result) && Result->Kind != Root.Value->Kind &&
      (At.withWrappers().as<Expr>()->getType()->isBooleanType() ||
       Use.IsCondition) &&
      IsEnabled(diag::warn_left_shift_in_bool_context))
    return true;
  if (stripConversions(Result)->is(Op::Equal) &&
      !stripConversions(Root.Value)->is(Op::Equal) &&
      isDoublyParenthesised(At) &&
      IsEnabled(diag::warn_equality_with_extra_parens))
    return true;
  const std::optional<unsigned> Warning =
      Text.Source && Result->is(Op::Leaf)
          ? warningWhenBare(*Text.Source->Inner, At, Context)
          : std::nullopt;
  return (Warning && IsEnabled(*Warning)) ||
         leavesSomethingUnused(Root, Text, Reads, Warnings, Context);
}

} // namespace fold
