#include "Simplify/Bounds.h"
#include "Simplify/Affine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"

namespace fold {
namespace {

/// How many facts one proof may combine, and how many it may try.
constexpr unsigned ProofDepth = 3;
constexpr unsigned ProofSteps = 64;

Polynomial withPositiveLead(const Polynomial &P) {
  return P.summands().back().Coefficient < 0 ? -P : P;
}

/// How many summands are not constant.
size_t variablesOf(const Polynomial &P) {
  return P.size() - (P.constant() == 0 ? 0 : 1);
}

bool isLinearInOneAtom(const Polynomial &P) {
  return P.summands().back().Factors.size() == 1 && variablesOf(P) == 1;
}

} // namespace

const Atom *Bounds::asAtom(const Polynomial &P, Atom::Form Kind) const {
  const std::optional<AtomId> Id = P.asAtom();
  return Id && Atoms[*Id].Kind == Kind ? &Atoms[*Id] : nullptr;
}

Polynomial Bounds::opaque(Term Source, const Interval &Range) {
  const auto [Entry, IsNew] = BySource.try_emplace(Source, Atoms.size());
  if (IsNew)
    Atoms.push_back(
        {.Source = Source,
         .Range = Range,
         .Position = static_cast<unsigned>(llvm::countr_zero(Source->Leaves))});
  return Polynomial::atom(Entry->second);
}

Polynomial Bounds::derived(Atom::Form Kind, const Polynomial &Dividend,
                           const Polynomial &Divisor, unsigned Width) {
  const auto [Entry, IsNew] =
      ByDefinition.try_emplace({Kind, Width, Dividend, Divisor}, Atoms.size());
  const AtomId Id = Entry->second;
  if (IsNew) {
    Atoms.push_back({.Kind = Kind,
                     .Dividend = Dividend,
                     .Divisor = Divisor,
                     .Width = Width,
                     .Weight = 1 + weightOf(Dividend) + weightOf(Divisor),
                     .Position = Dividend.isConstant() ? positionOf(Divisor)
                                                       : positionOf(Dividend)});
    describe(Id);
  }
  if (Atoms[Id].Range.isPoint())
    return Atoms[Id].Range.Min;
  return Polynomial::atom(Id);
}

void Bounds::limit(const Polynomial &Self, const Polynomial &Limit,
                   bool IsUpper) {
  const Polynomial Margin = IsUpper ? Limit - Self : Self - Limit;
  if (const std::optional<AtomId> Id = Self.asAtom();
      Id && !llvm::is_contained(Atoms[*Id].Facts, Margin))
    Atoms[*Id].Facts.push_back(Margin);
}

Polynomial Bounds::power(Term Count, const Polynomial &Exponent,
                         unsigned Width) {
  Polynomial Result = derived(Atom::Power, Exponent, {}, Width);
  if (const std::optional<AtomId> Id = Result.asAtom();
      Id && !Atoms[*Id].Source)
    Atoms[*Id].Source = Count;
  return Result;
}

/// Works out the range of a derived atom, and how it relates to its operands.
void Bounds::describe(AtomId Id) {
  Atom &A = Atoms[Id];
  if (A.isWrap()) {
    A.Range = Interval::ofWidth(A.Width, A.Kind == Atom::SignedWrap);
    return;
  }
  if (A.Kind == Atom::Power) {
    const Interval Valid{0, A.Width - 1};
    const Interval Counts =
        Valid.contains(rangeOf(A.Dividend)) ? rangeOf(A.Dividend) : Valid;
    A.Range = {powerOfTwo(static_cast<int64_t>(Counts.Min)),
               powerOfTwo(static_cast<int64_t>(Counts.Max))};
    return;
  }
  const Polynomial Self = Polynomial::atom(Id);
  const int Sign = A.Kind == Atom::Floor ? 1 : signOf(A.Dividend);
  Interval Dividend = rangeOf(A.Dividend);
  const Interval Divisor = rangeOf(A.Divisor);
  if (A.Kind == Atom::Floor) {
    A.Range = {floorDiv(Dividend.Min, Divisor.Min),
               floorDiv(Dividend.Max, Divisor.Min)};
  } else {
    if (Sign != 0)
      (Sign > 0 ? Dividend.Min : Dividend.Max) =
          Sign > 0 ? std::max(Dividend.Min, Integer())
                   : std::min(Dividend.Max, Integer());
    A.Range = A.Kind == Atom::Quotient ? quotientRange(Dividend, Divisor)
                                       : remainderRange(Dividend, Divisor);
  }

  A.Facts.clear();
  if (A.Kind == Atom::Remainder && Sign != 0)
    A.Facts.push_back(Sign > 0 ? A.Dividend - Self : Self - A.Dividend);
  if (Divisor.Min <= 0 || (A.Kind == Atom::Remainder && A.Divisor.isConstant()))
    return;
  const Polynomial Rest =
      A.Kind == Atom::Remainder ? Self : A.Dividend - A.Divisor * Self;
  const Polynomial Most = A.Divisor - Integer(1);
  A.Facts.push_back(Sign > 0 ? Rest : Rest + Most);
  A.Facts.push_back(Sign < 0 ? -Rest : Most - Rest);
}

unsigned Bounds::weightOf(const Polynomial &P) const {
  unsigned Weight = 0;
  for (const Summand &S : P.summands()) {
    Weight += 2;
    for (const AtomId Id : S.Factors)
      Weight += Atoms[Id].Weight;
  }
  return Weight;
}

unsigned Bounds::positionOf(const Polynomial &P) const {
  unsigned Position = UINT_MAX;
  for (const Summand &S : P.summands())
    for (const AtomId Id : S.Factors)
      Position = std::min(Position, Atoms[Id].Position);
  return Position;
}

/// Facts contradict each other only in dead code, where any of them will do.
void Bounds::narrow(AtomId Id, const Interval &Range) {
  Atom &A = Atoms[Id];
  const Interval Both = intersection(A.Range, Range);
  if (Both.isEmpty() || A.Range.isPoint())
    return;
  A.Range = Both;
  if (A.Kind == Atom::Remainder && Both.isPoint())
    Congruences.push_back(Id);
}

void Bounds::assumeWithin(const Polynomial &P, const Interval &Range) {
  if (P.isConstant())
    return;
  if (const std::optional<AtomId> Id = P.asAtom()) {
    narrow(*Id, Range);
    return;
  }
  const Affine Parts(P);
  const Interval Allowed = Parts.solve(Range);
  if (const std::optional<AtomId> Id = Parts.Core.asAtom()) {
    narrow(*Id, Allowed);
    return;
  }
  if (Allowed.isEmpty())
    return;
  Interval &Known = Limits.try_emplace(Parts.Core, Allowed).first->second;
  if (const Interval Both = intersection(Known, Allowed); !Both.isEmpty())
    Known = Both;
}

/// Bounds each summand of \p Relation by the greatest value of the others.
void Bounds::propagate(const Polynomial &Relation) {
  for (const Summand &S : Relation.summands())
    if (S.Factors.size() == 1)
      assumeWithin(S, {-rangeOf(Relation - S).Max, rangeOf(S).Max});
    else if (!S.Factors.empty() && rangeOf(Relation - S).Max < 0)
      assumeNonZero(S);
}

void Bounds::assumeNonNegative(const Polynomial &P) {
  if (P.isConstant())
    return;
  assumeWithin(P, {Integer(), rangeOf(P).Max});
  if (!isLinearInOneAtom(P))
    Relations.push_back(P);
  Work.spend((4 * Relations.size()) + Atoms.size());
  for (const Polynomial &Relation : llvm::reverse(Relations))
    propagate(Relation);
  for (const Polynomial &Relation :
       llvm::drop_begin(Relations, Relations.empty() ? 0 : 1))
    propagate(Relation);
  for (AtomId Id = 0; Id < Atoms.size(); ++Id) {
    if (Atoms[Id].Kind == Atom::Opaque || Atoms[Id].isWrap())
      continue;
    const Interval Before = Atoms[Id].Range;
    describe(Id);
    const Interval Derived = std::exchange(Atoms[Id].Range, Before);
    narrow(Id, Derived);
  }
}

void Bounds::assumeNonZero(const Polynomial &P) {
  if (P.isConstant())
    return;
  const Summand Common = P.content();
  const std::optional<Polynomial> Rest = exactQuotient(P, Polynomial(Common));
  llvm::SmallVector<Polynomial> Factors;
  for (const AtomId Id : Common.Factors)
    Factors.push_back(Polynomial::atom(Id));
  if (Rest && !Rest->isConstant())
    Factors.push_back(withPositiveLead(*Rest));
  for (const Polynomial &Factor : Factors) {
    NonZero.insert(Factor);
    const Interval Range = rangeOf(Factor);
    if (Range.Min == 0)
      assumeWithin(Factor, {Integer(1), Range.Max});
    else if (Range.Max == 0)
      assumeWithin(Factor, {Range.Min, Integer(-1)});
  }
}

Interval Bounds::rangeOf(const Monomial &M) const {
  if (M.empty())
    return Interval::point(Integer(1));
  Interval Result = Atoms[M.front()].Range;
  if (M.size() == 1)
    return Result;
  for (const AtomId Id : llvm::drop_begin(M))
    Result = Result * Atoms[Id].Range;
  // Past 128 bits, arithmetic is dear enough to count.
  if (Result.Max.enoughBits() > 128)
    Work.spend(2 * M.size());
  if (M.size() == 2 && M.front() == M.back())
    Result.Min = std::max(Result.Min, Integer());
  const auto Known = Limits.find(Summand{Integer(1), M});
  if (Known == Limits.end())
    return Result;
  const Interval Both = intersection(Result, Known->second);
  return Both.isEmpty() ? Result : Both;
}

Interval Bounds::rangeOf(const Polynomial &P) const {
  Interval Result;
  for (const Summand &S : P.summands()) {
    const Interval Part = rangeOf(S.Factors);
    Result.Min += S.Coefficient * (S.Coefficient < 0 ? Part.Max : Part.Min);
    Result.Max += S.Coefficient * (S.Coefficient < 0 ? Part.Min : Part.Max);
  }
  if (variablesOf(P) < 2 || Limits.empty())
    return Result;
  const Affine Parts(P);
  const auto Known = Limits.find(Parts.Core);
  if (Known == Limits.end())
    return Result;
  const Interval Both =
      intersection(Result, Interval::point(Parts.Scale) * Known->second +
                               Interval::point(Parts.Offset));
  return Both.isEmpty() ? Result : Both;
}

/// One step of Fourier-Motzkin elimination. For K > 0 and M >= 0, the goal
/// follows from K * Goal + (K - 1) - M * Fact >= 0, in which \p Part cancels.
bool Bounds::proveWith(const Polynomial &Goal, const Summand &Part,
                       const Polynomial &Fact, unsigned Depth, Budget &Steps) {
  for (const Summand &Match : Fact.summands()) {
    const size_t Shorter = std::min(Part.Factors.size(), Match.Factors.size());
    if (Shorter == 0 || (Part.Coefficient < 0) != (Match.Coefficient < 0))
      continue;
    const Summand Common = commonFactor(Part, Match);
    if (Common.Factors.size() != Shorter)
      continue;
    const Summand Divisor{Part.Coefficient < 0 ? -Common.Coefficient
                                               : Common.Coefficient,
                          Common.Factors};
    const std::optional<Summand> K = exactQuotient(Match, Divisor);
    const std::optional<Summand> M = exactQuotient(Part, Divisor);
    if (!K || !M || rangeOf(K->Factors).Min <= 0 || rangeOf(M->Factors).Min < 0)
      continue;
    if (!Steps.spend() || !Work.spend(Goal.size()))
      return false;
    const Polynomial Next = Goal * *K + *K - Integer(1) - Fact * *M;
    if (Next.size() <= Goal.size() + 2 && prove(Next, Depth - 1, Steps))
      return true;
  }
  return false;
}

bool Bounds::prove(const Polynomial &Goal, unsigned Depth, Budget &Steps) {
  const Interval Range = rangeOf(Goal);
  if (Range.Min >= 0 || Range.Max < 0 || Depth == 0)
    return Range.Min >= 0;
  for (const Summand &Part : llvm::reverse(Goal.summands())) {
    const auto Helps = [&](const Polynomial &Fact) {
      return proveWith(Goal, Part, Fact, Depth, Steps);
    };
    if (llvm::any_of(Relations, Helps))
      return true;
    for (const AtomId Id : Part.Factors) {
      const Atom &A = Atoms[Id];
      if (llvm::any_of(A.Facts, Helps))
        return true;
      if (Part.Factors.size() > 1 && variablesOf(Goal) > 1 &&
          Helps(Part.Coefficient < 0 ? A.Range.Max - Polynomial::atom(Id)
                                     : Polynomial::atom(Id) - A.Range.Min))
        return true;
    }
  }
  return false;
}

bool Bounds::isNonNegative(const Polynomial &P) {
  // Short proofs first, so that a long dead end cannot use up the steps.
  Budget Steps(ProofSteps);
  for (unsigned Depth = 1; Depth <= ProofDepth; ++Depth) {
    if (prove(P, Depth, Steps))
      return true;
    if (Steps.left() == ProofSteps)
      break;
  }
  return false;
}

bool Bounds::proveFromLimits(const Polynomial &Goal) {
  Budget Steps(ProofSteps);
  for (const auto &[Core, Range] : Limits)
    for (const Summand &Part : Goal.summands()) {
      const Summand *Match =
          llvm::find_if(Core.summands(), [&](const Summand &S) {
            return S.Factors == Part.Factors;
          });
      if (Match == Core.summands().end())
        continue;
      const bool SameSign = (Part.Coefficient < 0) == (Match->Coefficient < 0);
      if (proveWith(Goal, Part, SameSign ? Core - Range.Min : Range.Max - Core,
                    2, Steps))
        return true;
    }
  return false;
}

/// A product with no zero factor is at least as large as each part of it.
bool Bounds::isFactorWithin(const Summand &S, const Interval &Range) {
  return llvm::any_of(Limits, [&](const auto &Limit) {
    if (Limit.first.size() != 1)
      return false;
    const std::optional<Summand> Others = exactQuotient(
        Limit.first.summands().front(), Summand{Integer(1), S.Factors});
    const Integer Most = Limit.second.magnitude() * abs(S.Coefficient);
    return Others && Range.contains(intersection({-Most, Most}, rangeOf(S))) &&
           isNonZero(*Others);
  });
}

bool Bounds::isWithin(const Polynomial &P, const Interval &Range) {
  const Interval Known = rangeOf(P);
  if (Range.contains(Known) ||
      (P.size() == 1 && isFactorWithin(P.summands().front(), Range)))
    return true;
  const auto Holds = [&](const Polynomial &Goal) {
    return isNonNegative(Goal) || proveFromLimits(Goal);
  };
  return (Known.Max <= Range.Max || Holds(Range.Max - P)) &&
         (Known.Min >= Range.Min || Holds(P - Range.Min));
}

bool Bounds::isNonZero(const Polynomial &P) {
  if (!rangeOf(P).contains(Integer()))
    return true;
  if (P.isZero())
    return false;
  if (P.constant() % P.withoutConstant().content().Coefficient != 0)
    return true;
  const auto IsNonZeroFactor = [&](const Polynomial &Factor) {
    return Factor.isConstant() || NonZero.contains(withPositiveLead(Factor)) ||
           isPositive(Factor) || isPositive(-Factor);
  };
  const Summand Common = P.content();
  const std::optional<Polynomial> Rest = exactQuotient(P, Polynomial(Common));
  return Rest && IsNonZeroFactor(*Rest) &&
         llvm::all_of(Common.Factors, [&](AtomId Id) {
           return IsNonZeroFactor(Polynomial::atom(Id));
         });
}

int Bounds::signOf(const Polynomial &P) {
  if (isNonNegative(P))
    return 1;
  return isNonNegative(-P) ? -1 : 0;
}

} // namespace fold
