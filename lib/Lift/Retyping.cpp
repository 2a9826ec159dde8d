#include "Lift/Retyping.h"

namespace fold {
namespace {

Semantics assuming(Semantics Dialect, Assumptions Assume) {
  Dialect.Assume = Assume;
  return Dialect;
}

} // namespace

Retyping::Retyping(Lifter &From, TypeVariant Types, Assumptions Assume)
    : From(From), Types(Types),
      Pool(assuming(From.pool().semantics(), Assume)) {}

Term Retyping::leafOf(Term Leaf) {
  return Pool.leaf(Types.apply(Leaf->Ty, From.familyOf(Leaf), Pool.semantics()),
                   Leaf->Id, Leaf->Own);
}

Term Retyping::termOf(const Occurrence &Place) {
  const Term Old = Place.Value;
  if (Place.IsNamedConstant &&
      !Pool.semantics().Assume.contains(Assumption::NamedConstants))
    return leafOf(From.opaque(Place));
  if (Place.Operands.empty())
    return Old->is(Op::Leaf) ? leafOf(Old) : Pool.import(Old);

  llvm::SmallVector<Term, 3> Operands;
  for (const Occurrence *Operand : Place.Operands)
    Operands.push_back(termOf(*Operand));
  switch (Old->Kind) {
  case Op::Truth:
    return Pool.convert(Operands.front(), Old->Ty);
  case Op::Cast:
    return Pool.cast(Operands.front(),
                     Types.apply(Old->Ty, Place.Family, Pool.semantics()),
                     Old->Id, Old->Own);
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
  return stateFact(Source, termOf(*Known.Written),
                   Source.Variable ? leafOf(From.variable(*Source.Variable))
                                   : nullptr,
                   Pool);
}

} // namespace fold
