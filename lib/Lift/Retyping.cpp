#include "Lift/Retyping.h"
#include "AST/TypeVariants.h"
#include "clang/Basic/SourceManager.h"

namespace fold {
namespace {

Semantics assuming(Semantics Dialect, Assumptions Assume) {
  Dialect.Assume = Assume;
  return Dialect;
}

/// The text of the literal at \p Place. Empty if the printer made it.
llvm::StringRef spellingAt(const Occurrence &Place,
                           const clang::ASTContext &Context) {
  const clang::Expr *Literal = Place.Inner
                                   ? literalOf(*Place.Inner, MacroView::Present,
                                               Context.getSourceManager())
                                   : nullptr;
  const std::optional<Extent> Text =
      Literal ? spellingOf(*Literal, Context) : std::nullopt;
  return Text ? textOf(*Text, Context) : llvm::StringRef();
}

} // namespace

Retyping::Retyping(Lifter &From, TypeVariant Types, Assumptions Assume)
    : From(From), Types(std::move(Types)),
      Pool(assuming(From.pool().semantics(), Assume)) {}

Type Retyping::typeOf(const void *Key, Type Parsed) const {
  const auto Found = Types.Changed.find(Key);
  return Found == Types.Changed.end() ? Parsed : Found->second;
}

Term Retyping::leafOf(Term Leaf) {
  const Type Ty = typeOf(Leaf, Leaf->Ty);
  Traits Own = Leaf->Own;
  // A macro for a product of integers may be one of floats in that build.
  if (Ty.isFloat() && !Leaf->Ty.isFloat() && !Own.contains(Trait::Variable))
    Own.insert(Trait::Product);
  return Pool.leaf(Ty, Leaf->Id, Own);
}

/// A `long` literal has the first type that holds it, out of `long`, `unsigned
/// long` if it is not decimal, and `long long`.
Term Retyping::literalAt(const Occurrence &Place) {
  const Term Old = Place.Value;
  if (Types.LongWidth == 0 || !Old->is(Op::Constant) ||
      Old->Ty.Class != Rank::Long || Old->Ty.isVector() ||
      Place.IsNamedConstant)
    return Pool.import(Old);
  const Scalar &Number = Old->Known.front();
  const unsigned Bits =
      (Number.isNegative() ? -Number.Bits : Number.Bits).getActiveBits();
  const llvm::StringRef Text = spellingAt(Place, From.context());
  const bool Signed =
      Old->Ty.Signed || (!Text.empty() && !Text.contains_insensitive("u"));
  Type Ty = Type::integer(Rank::Long, Types.LongWidth, Signed);
  if (Signed && Bits == Ty.Width && Text.empty())
    return nullptr;
  if (Signed && Bits == Ty.Width && Text.starts_with("0"))
    Ty.Signed = false;
  else if (Bits + (Signed ? 1 : 0) > Ty.Width)
    Ty = Type::integer(Rank::LongLong, Old->Ty.Width, Old->Ty.Signed);
  return Pool.number(Ty, Number.asInteger());
}

Term Retyping::termOf(const Occurrence &Place) {
  const Term Old = Place.Value;
  if (Place.IsNamedConstant &&
      !Pool.semantics().Assume.contains(Assumption::NamedConstants))
    return leafOf(From.opaque(Place));
  if (Place.Operands.empty())
    return Old->is(Op::Leaf) ? leafOf(Old) : literalAt(Place);

  llvm::SmallVector<Term, 3> Operands;
  for (const Occurrence *Operand : Place.Operands) {
    const Term Next = termOf(*Operand);
    if (!Next || (Next->Ty.isFloat() && needsIntegers(Old->Kind)))
      return nullptr;
    Operands.push_back(Next);
  }
  switch (Old->Kind) {
  case Op::Truth:
    return Pool.convert(Operands.front(), Old->Ty);
  case Op::Cast:
    return Pool.cast(Operands.front(), typeOf(Place.Inner, Old->Ty), Old->Id,
                     Old->Own);
  case Op::Call:
    for (Term &Argument : Operands)
      Argument = Pool.convert(Argument, Old->Ty);
    return Pool.make(Op::Call, Old->Ty, Operands, Old->Id);
  default:
    return Pool.apply(Old->Kind, Operands);
  }
}

std::optional<Fact> Retyping::factOf(const KnownFact &Known) {
  const Premise &Source = *Known.Source;
  const Term Written = termOf(*Known.Written);
  if (!Written)
    return std::nullopt;
  return stateFact(Source, Written,
                   Source.Variable ? leafOf(From.variable(*Source.Variable))
                                   : nullptr,
                   Pool);
}

} // namespace fold
