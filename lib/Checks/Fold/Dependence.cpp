#include "Checks/Fold/Dependence.h"
#include "AST/Walk.h"
#include "Checks/Site.h"
#include "Edit/FitsContext.h"
#include "Edit/Print.h"
#include "Simplify/Reproof.h"
#include "Simplify/Simplify.h"

namespace fold {
namespace {

/// Each leaf doubles the number of proofs.
constexpr unsigned MaxVariedLeaves = 5;

struct DataModel {
  unsigned IntWidth;
  unsigned LongWidth;

  /// The type of the same name as \p T. A `char` may have 16 bits, as on DSPs.
  Type byName(Type T) const {
    if (T.Class == Rank::Int || T.Class == Rank::Long)
      T.Width = T.Class == Rank::Int ? IntWidth : LongWidth;
    else if (T.Class == Rank::Narrow && T.Width == 8 && IntWidth == 16)
      T.Width = 16;
    return T;
  }

  /// The type of the same width as \p T, which `uint32_t` and its like keep.
  Type byWidth(Type T) const {
    if (T.isBool() || T.Class == Rank::BitInt || T.Class > Rank::LongLong)
      return T;
    T.Class = T.Width < IntWidth     ? Rank::Narrow
              : T.Width == IntWidth  ? Rank::Int
              : T.Width <= LongWidth ? Rank::Long
                                     : Rank::LongLong;
    return T;
  }
};

constexpr DataModel DataModels[] = {{16, 32}, {32, 32}, {32, 64}};

/// An expression as another compiler would type it.
class OtherCompiler {
public:
  /// Bit N of \p KeptWidths tells that the Nth of \p Leaves keeps its width.
  OtherCompiler(const Semantics &Dialect, std::optional<DataModel> Model,
                llvm::ArrayRef<Term> Leaves, unsigned KeptWidths)
      : Pool(Dialect), Model(Model), Leaves(Leaves), KeptWidths(KeptWidths) {}

  bool accepts(const Printed &Text, Site &Here) {
    const Term Before = termOf(*Here.root());
    const Term After = termOf(*Text.Form);
    if (!Before || !After ||
        !fitsWhenRetyped(Here.use(), Before, After, Text, Pool))
      return false;
    const Type Seen = Here.use().IsCondition ? Type::boolean() : Before->Ty;
    return proves({.Before = Pool.convert(Before, Seen),
                   .After = Pool.convert(After, Seen),
                   .Assumed = Pool.semantics().Assume},
                  Pool);
  }

private:
  /// Null if we cannot tell what the text means there.
  Term termOf(const Occurrence &Place) {
    const Term Old = Place.Value;
    if (!Model)
      return Pool.import(Old);
    if (Place.Operands.empty())
      return Old->is(Op::Leaf) ? leafOf(Old) : literalOf(Old);
    if (Old->isIn({Op::Cast, Op::Call}))
      return nullptr;
    llvm::SmallVector<Term, 3> Operands;
    for (const Occurrence *Operand : Place.Operands)
      Operands.push_back(termOf(*Operand));
    if (llvm::is_contained(Operands, nullptr))
      return nullptr;
    return Old->is(Op::Truth) ? Pool.convert(Operands.front(), Old->Ty)
                              : Pool.apply(Old->Kind, Operands);
  }

  Term leafOf(Term Leaf) {
    const size_t Index = llvm::find(Leaves, Leaf) - Leaves.begin();
    const bool KeepsWidth = (KeptWidths >> Index & 1) != 0;
    Type Named = Leaf->Ty;
    // An enumeration is a narrow type with the width of the parsed `int`.
    if (Named.Class == Rank::Narrow && Named.Width > 16)
      Named.Class = Rank::Int;
    Named = Model->byName(Named);
    if (Named.Class == Rank::Narrow)
      Named = Model->byWidth(Named);
    return Pool.leaf(KeepsWidth ? Model->byWidth(Leaf->Ty) : Named, Leaf->Id,
                     Leaf->Own);
  }

  /// A literal that no longer fits gets a type that depends on its base.
  Term literalOf(Term Literal) {
    const std::optional<Integer> Number = Literal->asInteger();
    if (!Number)
      return nullptr;
    const Term New = Pool.number(Model->byName(Literal->Ty), *Number);
    return New->asInteger() == Number ? New : nullptr;
  }

  TermPool Pool;
  std::optional<DataModel> Model;
  llvm::ArrayRef<Term> Leaves;
  unsigned KeptWidths;
};

bool holdsForEverySize(Semantics Dialect, const Printed &Text, Site &Here) {
  const llvm::SmallVector<Term> Leaves = leavesOf(Here.root()->Value);
  if (Leaves.size() > MaxVariedLeaves)
    return false;
  for (const DataModel Model : DataModels) {
    Dialect.IntWidth = Model.IntWidth;
    for (unsigned Kept = 0; Kept < 1U << Leaves.size(); ++Kept)
      if (!OtherCompiler(Dialect, Model, Leaves, Kept).accepts(Text, Here))
        return false;
  }
  return true;
}

bool holdsForEveryInteger(Unknowns About, const Derivation &Done, Site &Here) {
  const std::optional<Printed> Text =
      print(Done.After, *Here.root(), Here.terms(), Here.use().IsCondition);
  if (!Text)
    return false;
  Semantics Dialect = Here.terms().pool().semantics();
  const bool ParsedWraps = Dialect.SignedWraps;
  for (const bool Wraps : {false, true}) {
    if (Wraps != ParsedWraps && !About.contains(Unknown::Overflow))
      continue;
    Dialect.SignedWraps = Wraps;
    if (About.contains(Unknown::TypeSizes)
            ? !holdsForEverySize(Dialect, *Text, Here)
            : !OtherCompiler(Dialect, std::nullopt, {}, 0).accepts(*Text, Here))
      return false;
  }
  return true;
}

bool namesBitField(const clang::Stmt &S) {
  const auto *E = llvm::dyn_cast<clang::Expr>(&S);
  return E && E->refersToBitField();
}

bool dependsOn(Unknowns About, const Derivation &Done, Site &Here) {
  // A fact or a named constant was worked out elsewhere, by the parsed rules.
  if (About.contains(Unknown::Language) || !Done.Facts.empty() ||
      Done.Assumed.contains(Assumption::NamedConstants))
    return true;
  const bool HasFloats =
      anyPart(Done.Before, [](Term Part) { return Part->Ty.isFloat(); });
  const bool HasVectors =
      anyPart(Done.Before, [](Term Part) { return Part->Ty.isVector(); });
  if (HasFloats &&
      About.intersects({Unknown::FloatingPoint, Unknown::TypeSizes}))
    return true;
  if (HasVectors && About.contains(Unknown::TypeSizes))
    return true;
  if (About.intersects({Unknown::BitFields, Unknown::TypeSizes}) &&
      anyBelow(Here.expression(), namesBitField))
    return true;
  return About.intersects({Unknown::TypeSizes, Unknown::Overflow}) &&
         !holdsForEveryInteger(About, Done, Here);
}

} // namespace

const Doubt *doubtThatAffects(const Derivation &Done, Site &Here,
                              llvm::ArrayRef<Doubt> Doubted) {
  Unknowns SoFar;
  for (const Doubt &Next : Doubted) {
    if (SoFar.includes(Next.About))
      continue;
    SoFar.insert(Next.About);
    if (dependsOn(SoFar, Done, Here))
      return &Next;
  }
  return nullptr;
}

} // namespace fold
