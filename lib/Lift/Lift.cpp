#include "Lift/Lift.h"
#include "AST/ConstantValue.h"
#include "AST/MathCalls.h"
#include "AST/Purity.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "Algebra/Typing.h"
#include "Lift/VectorConstants.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace fold {
namespace {

/// A leaf is compared with this many before it, which keeps lifting linear.
constexpr size_t MaxComparedLeaves = 64;

Scalar valueOfLiteral(const Expr &E, const Expr &Literal, fold::Type Ty) {
  const auto *Sign = dyn_cast<UnaryOperator>(&E);
  const bool Negated = Sign && Sign->getOpcode() == UO_Minus;
  if (const auto *Real = dyn_cast<FloatingLiteral>(&Literal))
    return {
        Ty,
        (Negated ? neg(Real->getValue()) : Real->getValue()).bitcastToAPInt()};
  if (const auto *Whole = dyn_cast<IntegerLiteral>(&Literal))
    return {Ty, Negated ? -Whole->getValue() : Whole->getValue()};
  return Scalar::of(
      Ty, Integer(cast<CXXBoolLiteralExpr>(Literal).getValue() ? 1 : 0));
}

} // namespace

const Occurrence *
Occurrence::find(llvm::function_ref<bool(const Occurrence &)> Matches) const {
  if (Matches(*this))
    return this;
  for (const Occurrence *Operand : Operands)
    if (const Occurrence *Found = Operand->find(Matches))
      return Found;
  return nullptr;
}

size_t Occurrence::count(Term T) const {
  size_t Count = 0;
  find([&](const Occurrence &Place) {
    Count += Place.Value == T ? 1 : 0;
    return false;
  });
  return Count;
}

const Occurrence *Lifter::lift(const Expr &E) {
  const Occurrence *Result = liftAt(E, 0);
  return TooLarge ? nullptr : Result;
}

const Occurrence *Lifter::liftEarlier(const Expr &E, MacroView Through,
                                      Stability Stable) {
  const llvm::SaveAndRestore Viewing(Options.Through, Through);
  const llvm::SaveAndRestore Judging(IsStable, Stable);
  const llvm::SaveAndRestore Measuring(TooLarge, false);
  return lift(E);
}

Occurrence *Lifter::liftAt(const Expr &Written, unsigned Depth) {
  TooLarge |= Depth > MaxLiftDepth || ++PlaceCount > MaxLiftNodes;
  if (TooLarge)
    return nullptr;
  const Expr &E = *peel(&Written, Options.Through, Context.getSourceManager());
  auto *Place = new (Places.Allocate())
      Occurrence{.Inner = &E, .Outer = Written.IgnoreImplicit()};
  if (!Options.Frozen || !Options.Frozen->contains(&E)) {
    const std::optional<WrittenOperator> Operator =
        modelledOperatorOf(E, Options.Through, Context);
    Place->Value = Operator ? liftOperator(*Place, *Operator, Depth)
                            : liftCall(*Place, Depth);
    if (!Place->Value) {
      Place->Operands.clear();
      const unsigned NamedBefore = NamedConstantCount;
      Place->Value = TooLarge ? nullptr : liftConstant(E, Depth);
      Place->IsNamedConstant = Place->Value && NamedConstantCount > NamedBefore;
    }
  }
  if (!Place->Value && !TooLarge)
    Place->Value = liftLeaf(E);
  Place->Converted = Place->Value;
  return Place->Value ? Place : nullptr;
}

/// Empty if some operand cannot be lifted.
llvm::SmallVector<Occurrence *, 3>
Lifter::liftOperands(Occurrence &Place, llvm::ArrayRef<const Expr *> Operands,
                     unsigned Depth) {
  llvm::SmallVector<Occurrence *, 3> Lifted;
  for (const Expr *Operand : Operands) {
    Occurrence *Next = liftAt(*Operand, Depth + 1);
    if (!Next)
      return {};
    Next->Parent = &Place;
    Lifted.push_back(Next);
  }
  Place.Operands.assign(Lifted.begin(), Lifted.end());
  return Lifted;
}

Term Lifter::liftOperator(Occurrence &Place, const WrittenOperator &Operator,
                          unsigned Depth) {
  const Expr &E = *Place.Inner;
  const std::optional<fold::Type> Expected = modelOf(E.getType(), Context);
  if (!Expected)
    return nullptr;
  const llvm::SmallVector<Occurrence *, 3> Lifted =
      liftOperands(Place, Operator.operands(), Depth);
  if (Lifted.empty())
    return nullptr;
  llvm::SmallVector<Term, 3> Operands;
  for (const Occurrence *Operand : Place.Operands)
    Operands.push_back(Operand->Value);

  if (Operator.Kind == Op::Cast) {
    const QualType Spelled = cast<ExplicitCastExpr>(E).getTypeAsWritten();
    if (!llvm::is_contained(CastTypes, Spelled))
      CastTypes.push_back(Spelled);
    return Pool.cast(Operands.front(), *Expected,
                     llvm::find(CastTypes, Spelled) - CastTypes.begin(),
                     isa<BuiltinType, BitIntType>(Spelled.getTypePtr())
                         ? Traits()
                         : Traits{Trait::NamedType});
  }
  const Term Result = Pool.apply(Operator.Kind, Operands);
  for (const auto [Operand, Converted] :
       llvm::zip_equal(Lifted, Result->Operands))
    Operand->Converted = Converted;
  // Where our model of the conversions is not Clang's, nothing is touched.
  return writtenType(Result, Pool.semantics()) == *Expected ? Result : nullptr;
}

/// A call is modelled only if that can make it go away.
Term Lifter::liftCall(Occurrence &Place, unsigned Depth) {
  const auto *Call = dyn_cast<CallExpr>(Place.Inner);
  const std::optional<MathFunction> F = Call && Options.KnowsLibrary
                                            ? mathFunctionOf(*Call, Context)
                                            : std::nullopt;
  const std::optional<fold::Type> Ty =
      F ? modelOf(Call->getType(), Context) : std::nullopt;
  if (!F || !Ty || !hasDefaultFloatEnvironment(*Call, Context) ||
      (!Ty->isFloat() && fold::nameOf(*F) != "abs") ||
      !isVisible(Call->getBeginLoc(), Options.Through,
                 Context.getSourceManager()) ||
      !isVisible(Call->getRParenLoc(), Options.Through,
                 Context.getSourceManager()) ||
      liftOperands(Place, {Call->getArgs(), Call->getNumArgs()}, Depth).empty())
    return nullptr;
  llvm::SmallVector<Term, 2> Arguments;
  for (const auto [Written, Operand] :
       llvm::zip_equal(Call->arguments(), Place.Operands)) {
    const std::optional<fold::Type> Parameter =
        modelOf(Written->getType(), Context);
    if (!Parameter || Operand->Value->Ty.Class == Rank::Pointer ||
        isa<ImplicitCastExpr>(Operand->Inner) || !extentOf(*Operand->Outer))
      return nullptr;
    Arguments.push_back(
        Pool.convert(Pool.convert(Operand->Value, *Parameter), *Ty));
  }
  const Term Result =
      Pool.make(Op::Call, *Ty, Arguments, static_cast<unsigned>(*F));
  return Result->isKnown() || identityOfCall(Result) ? Result : nullptr;
}

Term Lifter::liftConstant(const Expr &E, unsigned Depth) {
  const std::optional<fold::Type> Ty = modelOf(E.getType(), Context);
  if (!Ty)
    return nullptr;
  const bool MayHaveMoreDigits = Options.Through != MacroView::Present &&
                                 Pool.semantics().hasExcessPrecision(*Ty);
  if (const Expr *Literal =
          literalOf(E, Options.Through, Context.getSourceManager())) {
    // With excess precision, GCC does not round a literal to its type.
    const auto *Real = dyn_cast<FloatingLiteral>(Literal);
    if (Real && !Real->isExact() && MayHaveMoreDigits)
      return nullptr;
    const Scalar Number = valueOfLiteral(E, *Literal, *Ty);
    return Number.isFinite() ? Pool.constant(Number) : nullptr;
  }
  if (Ty->isVector() && !E.getType()->isMatrixType()) {
    const std::optional<Value> Lanes =
        lanesOf(E, Context, [&](const Expr &Element) -> std::optional<Scalar> {
          const Occurrence *Lifted = liftAt(Element, Depth + 1);
          return Lifted && Lifted->Value->isKnown()
                     ? std::optional(Lifted->Value->Known.front())
                     : std::nullopt;
        });
    return Lanes ? Pool.constant(*Ty, *Lanes) : nullptr;
  }
  return MayHaveMoreDigits ? nullptr : liftNamedConstant(E, *Ty);
}

Term Lifter::liftNamedConstant(const Expr &E, fold::Type Ty) {
  const auto IsFixedInPlace = [this](const Stmt &S) {
    return dependsOnPosition(S, Context) || definesTag(typeWrittenIn(S)) ||
           testsCondition(typeWrittenIn(S));
  };
  if (Options.Through != MacroView::Present &&
      (!Pool.semantics().Assume.contains(Assumption::NamedConstants) ||
       anyBelow(E, IsFixedInPlace)))
    return nullptr;
  const std::optional<Scalar> Present = presentValueOf(E, Context);
  const std::optional<Scalar> Early =
      Present ? presentValueOf(E, Context, /*AtCompileTime=*/true) : Present;
  if (!Present || !Early || !isSameValue(*Present, *Early))
    return nullptr;
  ++NamedConstantCount;
  const Term Named = Pool.constant(*Present);
  const bool IsCall = isa<CallExpr>(E) && E.getBeginLoc().isFileID() &&
                      Options.Through != MacroView::Present;
  return IsCall ? Pool.make(Op::Evaluated, Ty, Named, PlaceCount) : Named;
}

/// Two leaves are equal if they are spelled alike: equal values of different
/// macros are an accident of this build.
bool Lifter::isSameLeaf(const Expr &A, const Expr &B) const {
  if (A.getStmtClass() != B.getStmtClass() ||
      !Context.hasSameType(A.getType(), B.getType()))
    return false;
  if (Options.Through == MacroView::Present)
    return isSameTree(A, B, Context);
  const std::optional<Extent> First = spellingOf(A, Context);
  const std::optional<Extent> Second = spellingOf(B, Context);
  const auto TextOf = [this](const Extent &S) {
    return Options.Applied ? Options.Applied->apply(S, Context)
                           : textOf(S, Context).str();
  };
  if (!First || !Second ||
      !isSameText(TextOf(*First), TextOf(*Second), Context.getLangOpts()))
    return false;
  // Equal text can mean different things, as `__LINE__` does, or a name in
  // another statement, or in C++ a template with a lambda for a default
  // argument. Text that our edits have made equal has no tree yet.
  const bool WasEdited = Options.Applied && (Options.Applied->touches(*First) ||
                                             Options.Applied->touches(*Second));
  return ((WasEdited || !Context.getLangOpts().CPlusPlus) && !IsStable &&
          !containsMacro(A)) ||
         isSameTree(A, B, Context);
}

Term Lifter::newLeaf(fold::Type Ty, Traits Own, LeafSource Source) {
  Source.Leaf = Pool.leaf(Ty, Leaves.size(), Own);
  Leaves.push_back(Source);
  return Source.Leaf;
}

/// A parameter that is passed by value always has a value. A lambda or a block,
/// though, may outlive the one that it captures.
static bool isAlwaysReadable(const ValueDecl &D) {
  const auto *Function = dyn_cast<FunctionDecl>(D.getDeclContext());
  // Searching a huge function for each expression would take quadratic time.
  constexpr unsigned MaxSearched = 1024;
  const LangOptions &Language = D.getLangOpts();
  const bool HasClosures =
      Language.CPlusPlus || Language.Blocks || Language.OpenMP != 0;
  unsigned Searched = 0;
  const auto MayBeClosure = [&Searched](const Decl *Member) {
    return ++Searched > MaxSearched ||
           isa<BlockDecl, CXXRecordDecl, CapturedDecl>(Member);
  };
  return isa<ParmVarDecl>(D) && Function && !D.getType()->isReferenceType() &&
         !D.getType().isVolatileQualified() &&
         (!HasClosures || llvm::none_of(Function->decls(), MayBeClosure));
}

Term Lifter::variable(const ValueDecl &D) {
  const std::optional<fold::Type> Ty =
      modelOf(D.getType().getNonReferenceType(), Context);
  if (!Ty)
    return nullptr;
  Term &Entry = Variables[cast<ValueDecl>(D.getCanonicalDecl())];
  if (Entry)
    return Entry;
  Traits Own = {Trait::Variable};
  if (isAlwaysReadable(D))
    Own.insert(Trait::Readable);
  if (!D.getType().getNonReferenceType().isConstQualified())
    Own.insert(Trait::Changing);
  return Entry = newLeaf(*Ty, Own, {.Name = &D});
}

Term Lifter::liftLeaf(const Expr &E) {
  const std::optional<fold::Type> Ty = modelOf(E, Context);
  if (!Ty || takesTypeFromBitField(E))
    return nullptr;
  Traits Own = traitsOf(E, Context);
  if (Options.Frozen && Options.Frozen->contains(&E))
    Own.insert(Trait::Effects);
  const bool IsShared =
      !Own.contains(Trait::Effects) && (!IsStable || IsStable(E));
  // What an earlier expression did is over, and only its value is left.
  if (IsStable)
    Own.erase(Trait::Effects);

  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  // `size<A>` and `size<B>` may be one variable only in this build.
  if (IsShared && Name && isa<VarDecl>(Name->getDecl()) &&
      !Name->hasQualifier() && !Name->hasExplicitTemplateArgs() &&
      isVisible(Name->getLocation(), Options.Through,
                Context.getSourceManager())) {
    const Term Leaf = variable(*Name->getDecl());
    if (Leaf && !Leaves[Leaf->Id].Source)
      Leaves[Leaf->Id].Source = &E;
    return Leaf;
  }
  if (IsShared)
    for (const LeafSource &Earlier :
         llvm::ArrayRef(Leaves).take_back(MaxComparedLeaves))
      if (Earlier.IsShared && isSameLeaf(*Earlier.Source, E))
        return Earlier.Leaf;
  return newLeaf(*Ty, Own, {.Source = &E, .IsShared = IsShared});
}

std::string Lifter::nameOf(Term Leaf) const {
  const LeafSource &Entry = Leaves[Leaf->Id];
  return Entry.Name ? Entry.Name->getNameAsString()
                    : describe(*Entry.Source, Context);
}

} // namespace fold
