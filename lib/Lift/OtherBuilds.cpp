#include "Lift/OtherBuilds.h"
#include "AST/TargetSigns.h"
#include "AST/TypeSources.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "Algebra/Effects.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace fold {
namespace {

/// As `hasTypedefNamed`, but an enumeration counts as its fixed type.
bool isKnownAs(QualType T, std::initializer_list<StringRef> Names) {
  if (const auto *Enum = dyn_cast_if_present<EnumDecl>(T->getAsTagDecl());
      Enum && Enum->isFixed())
    T = Enum->getIntegerType();
  return hasTypedefNamed(T, Names);
}

bool hasSignOfTarget(QualType T, const ASTContext &Context) {
  return Context.hasSameType(T, Context.CharTy) || hasSignOfLibrary(T);
}

fold::Type withOtherSign(fold::Type Ty) {
  return fold::Type::integer(Ty.Class, Ty.Width, !Ty.Signed);
}

/// Whether the type of \p E is computed or comes from a macro, so that a name
/// on the way to it may be lost.
bool mayHideTypedef(const Expr &E, const ASTContext &Context) {
  if (hasLostNames(E) || isTypedByLibraryMacro(E, Context) ||
      hasLayer<TypeOfExprType, DeducedType>(E.getType()))
    return true;
  const ValueDecl *Named = declarationNamedBy(E);
  const TypeSourceInfo *Written =
      Named ? typeWrittenIn(*Named) : typeWrittenIn(E);
  return Written && Written->getTypeLoc().getEndLoc().isMacroID();
}

/// Adds what may give the type at \p Place a higher rank on some targets,
/// whatever its width: `int32_t` is a `long` on bare ARM, and `float_t` a `long
/// double` on the x87. Null stands for all operands that have such a name.
void addCausesOfRank(const Occurrence &Place, const ASTContext &Context,
                     llvm::SmallPtrSetImpl<Term> &Into) {
  const Term T = Place.Value;
  if (T->Ty.isBool())
    return;
  ArrayRef<const Occurrence *> Typing = Place.Operands;
  if (T->isIn(ShiftOps))
    Typing = Typing.take_front();
  else if (T->is(Op::Select))
    Typing = Typing.drop_front();
  if (!Typing.empty() && !T->is(Op::Cast))
    for (const Occurrence *Next : Typing)
      addCausesOfRank(*Next, Context, Into);
  else if (Place.Inner && isKnownAs(Place.Inner->getType(),
                                    {"int32_t", "uint32_t", "int_least32_t",
                                     "uint_least32_t", "float_t", "double_t"}))
    Into.insert(nullptr);
  else if (Place.Inner && mayHideTypedef(*Place.Inner, Context))
    Into.insert(T);
}

} // namespace

OtherBuilds::OtherBuilds(const Occurrence &Root, const Decl &Owner,
                         Lifter &From, Conditionals &Branches)
    : Root(Root), From(From),
      Choices(Branches, Root.Inner->getExprLoc(), Owner),
      VariesTarget(!From.context().getLangOpts().OpenCL &&
                   !Root.find([](const Occurrence &Place) {
                     return Place.IsNamedConstant;
                   })) {
  include(Root);
}

template <typename Typed>
void OtherBuilds::add(const void *Key, fold::Type Ty, const Typed &Source) {
  if (!Seen.insert(Key).second || Ty.Class == Rank::Pointer || Ty.isVector())
    return;
  if (const TypeFamily Choice = Choices.choiceBehind(Source)) {
    ByChoice[Choice].push_back({Key, Ty});
    return;
  }
  if (Ty.isBool())
    return;
  const TypeFamily Family = widthFamilyOf(Source, From.context());
  if (Family && (VariesTarget || Family != familyOfLong()))
    ByWidth[Family == unknownFamily() ? Key : Family].push_back({Key, Ty});
  const QualType Value =
      Source.getType().getNonReferenceType().getAtomicUnqualifiedType();
  bool IsOfLibrary = false;
  if constexpr (std::is_same_v<Typed, Expr>)
    IsOfLibrary = VariesTarget && isTypedByLibraryMacro(Source, From.context());
  if (IsOfLibrary)
    OfLibraryMacros.push_back({Key, Ty});
  if (IsOfLibrary || (VariesTarget && hasSignOfTarget(Value, From.context())))
    OpenSigns.push_back({Key, Ty});
  if (VariesTarget && (Ty.Class == Rank::Long || Ty.Class == Rank::LongLong) &&
      hasLostNames(Source))
    ComputedLongs.push_back({Key, Ty});
  if (isKnownAs(Value,
                {"int_fast16_t", "uint_fast16_t", "dev_t", "ino_t", "nlink_t"}))
    ShortElsewhere.push_back({Key, Ty});
}

void OtherBuilds::include(const Occurrence &Form) {
  Form.find([this](const Occurrence &Place) {
    const Term T = Place.Value;
    if (T->is(Op::Leaf) && Place.Inner)
      add(T, T->Ty, *Place.Inner);
    else if (T->is(Op::Cast) && Place.Inner)
      add(Place.Inner, T->Ty, *Place.Inner);
    else if (VariesTarget && T->is(Op::Constant) && T->Ty.Class == Rank::Long)
      ByWidth.insert({familyOfLong(), {}});
    return false;
  });
}

void OtherBuilds::include(const KnownFact &Known) {
  include(*Known.Written);
  if (const VarDecl *Variable = Known.Source->Variable) {
    const Term Leaf = From.variable(*Variable);
    add<ValueDecl>(Leaf, Leaf->Ty, *Variable);
  }
}

void OtherBuilds::changeWidth(TypeFamily Family, TypeVariant &Into) const {
  const bool IsLong = Family == familyOfLong();
  if (IsLong)
    Into.LongWidth =
        From.context().getTargetInfo().getLongWidth() == 64 ? 32 : 64;
  for (const auto &[Key, Ty] : ByWidth.find(Family)->second)
    Into.Changed[Key] =
        IsLong ? fold::Type::integer(Rank::Long, Into.LongWidth, Ty.Signed)
               : withOtherWidth(Ty, From.pool().semantics());
}

/// Adds the build in which each member of \p Family has its \p NewType, unless
/// that changes nothing.
void OtherBuilds::addVariant(const Members &Family,
                             llvm::function_ref<fold::Type(fold::Type)> NewType,
                             std::vector<TypeVariant> &Into) {
  TypeVariant Next;
  for (const auto &[Key, Ty] : Family)
    if (const fold::Type Other = NewType(Ty); Other != Ty)
      Next.Changed[Key] = Other;
  if (!Next.Changed.empty())
    Into.push_back(std::move(Next));
}

std::vector<TypeVariant> OtherBuilds::widthVariants() const {
  const Semantics &Dialect = From.pool().semantics();
  std::vector<TypeVariant> Result;
  const auto Unpromoted = [&](fold::Type Ty) {
    return Ty.Class != Rank::Narrow
               ? withOtherWidth(Ty, Dialect)
               : fold::Type::integer(Rank::LongLong, Dialect.LongLongWidth,
                                     Ty.Signed);
  };
  const auto HasNarrow = [](const Members &Family) {
    return llvm::any_of(
        Family, [](const Member &M) { return M.second.Class == Rank::Narrow; });
  };
  const auto Promoted = [&](fold::Type Ty) {
    return Ty.Class == Rank::Int && Ty.Width > 16
               ? fold::Type::integer(Rank::Narrow, 16, Ty.Signed)
               : Ty;
  };
  const auto AsInt = [&](fold::Type Ty) {
    return Ty.isInteger()
               ? fold::Type::integer(Rank::Int, Dialect.IntWidth, Ty.Signed)
               : Ty;
  };
  // Each bit of the mask stands for a family that changes.
  for (unsigned Mask = 1; Mask < 1U << ByWidth.size(); ++Mask) {
    TypeVariant &Next = Result.emplace_back();
    for (const auto [Index, Family] : llvm::enumerate(ByWidth))
      if (Mask >> Index & 1)
        changeWidth(Family.first, Next);
  }
  Members All;
  for (const auto &[Family, Own] : ByWidth) {
    if (HasNarrow(Own)) {
      addVariant(Own, AsInt, Result);
      addVariant(Own, Unpromoted, Result);
    }
    addVariant(Own, Promoted, Result);
    All.append(Own);
  }
  if (ByWidth.size() > 1 && HasNarrow(All)) {
    addVariant(All, AsInt, Result);
    addVariant(All, Unpromoted, Result);
  }
  return Result;
}

std::optional<std::vector<TypeVariant>> OtherBuilds::variants() const {
  if (ByWidth.size() > MaxWidthFamilies || ByChoice.size() > MaxChosenFamilies)
    return std::nullopt;
  const Semantics &Dialect = From.pool().semantics();
  std::vector<TypeVariant> Result = widthVariants();
  // A target such as ARM has other widths and other signs at once.
  if (!OpenSigns.empty())
    for (TypeVariant Next : std::vector(Result)) {
      for (const auto &[Key, Ty] : OpenSigns)
        Next.Changed[Key] = withOtherSign(Ty);
      Result.push_back(std::move(Next));
    }
  addVariant(
      ShortElsewhere,
      [](fold::Type Ty) {
        return fold::Type::integer(Rank::Narrow, 16, Ty.Signed);
      },
      Result);
  addVariant(OpenSigns, withOtherSign, Result);
  addVariant(ComputedLongs, withOtherSign, Result);
  for (const Member &Next : OfLibraryMacros)
    addVariant({Next}, withOtherSign, Result);
  for (const auto &[Family, Own] : ByChoice)
    for (const fold::Type Other : typesOfEveryKind(Dialect))
      addVariant(Own, [Other](fold::Type) { return Other; }, Result);
  // One choice may stand behind several families.
  if (ByChoice.size() > 1) {
    Members All;
    for (const auto &[Family, Own] : ByChoice)
      llvm::append_range(All, Own);
    for (const fold::Type Other : typesOfEveryKind(Dialect))
      addVariant(All, [Other](fold::Type) { return Other; }, Result);
  }
  return Result;
}

bool OtherBuilds::mayHaveClassOperand() const {
  return From.context().getLangOpts().CPlusPlus && !ByChoice.empty();
}

bool OtherBuilds::mayChangeRank(const Occurrence &Form) const {
  llvm::SmallPtrSet<Term, 4> Before;
  llvm::SmallPtrSet<Term, 4> After;
  addCausesOfRank(Root, From.context(), Before);
  addCausesOfRank(Form, From.context(), After);
  return Before != After;
}

bool OtherBuilds::mayReplaceMathFunction() {
  return Root.find([this](const Occurrence &Place) {
    const auto *Call = dyn_cast_if_present<CallExpr>(Place.Inner);
    return Call && Place.Value->is(Op::Call) &&
           Choices.provenance().mayDiffer(*Call->getCallee());
  });
}

bool OtherBuilds::changesPossibleEffect(const Occurrence &Form) {
  const bool KeepsOrder = keepsGuards(Root.Value, Form.Value);
  return llvm::any_of(leavesOf(Root.Value), [&](Term Leaf) {
    const Expr *Source = From.expressionOf(Leaf);
    // Equal leaves are one term, so nothing shows whether two have changed
    // places, as in `-f() + f()`.
    return Source && !Leaf->HasEffects &&
           (!KeepsOrder || Root.count(Leaf) != 1 || Form.count(Leaf) != 1) &&
           Choices.mayHaveEffects(*Source);
  });
}

} // namespace fold
