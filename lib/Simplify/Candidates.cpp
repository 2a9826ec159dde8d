#include "Simplify/Candidates.h"
#include "Algebra/Typing.h"

namespace fold {

bool Candidates::wouldGain(Term T) const {
  return T && pool().convert(T, Subject->Ty)->Price <
                  (Best.Result ? Best.Result : Subject)->Price;
}

void Candidates::offer(Term Form, Law By, RuleGroup Group) {
  if (!wouldGain(Form))
    return;
  const auto IsUnwritable = [&](Term Part) {
    return !isWritable(Part, pool().semantics()) && !hasPart(Subject, Part);
  };
  const Term Converted = pool().convert(Form, Subject->Ty);
  if (!anyPart(stripConversions(Form), IsUnwritable) && Admits(Converted))
    Best = {Converted, nameOf(By), Group, Here.takeLaws()};
}

void Candidates::offerIfDefined(Term Form, Law By, RuleGroup Group) {
  if (wouldGain(Form) && Here.isDefined(Form))
    offer(Form, By, Group);
}

} // namespace fold
