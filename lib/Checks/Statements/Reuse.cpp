// Finds an expression whose value a temporary already has, and uses that name.
// This is part of `fold-temporary`; no new names are made.

#include "Checks/Statements/Hazards.h"
#include "Checks/Statements/Passes.h"

using namespace clang;

namespace fold::statements {
namespace {

/// The sizes of the values that are looked for.
constexpr unsigned MinTokens = 3;
constexpr unsigned MaxTokens = 48;

bool isCandidate(const Expression &E) {
  return E.is(Form::Arithmetic) && E.Tokens >= MinTokens &&
         E.Tokens <= MaxTokens && E.isDroppable() &&
         !E.All.contains(Effect::Loads);
}

/// Equal for expressions that are spelled alike, and never a reserved key.
uint64_t keyOf(const Expression &E) {
  llvm::hash_code Result = llvm::hash_combine(E.Operation, E.Variable);
  if (E.Operands.empty())
    Result = llvm::hash_combine(Result, E.Gaps.front());
  for (const Expression *Operand : E.Operands)
    Result = llvm::hash_combine(Result, keyOf(*Operand));
  return static_cast<uint64_t>(static_cast<size_t>(Result)) >> 1;
}

class Reuser {
public:
  explicit Reuser(Flow &Paths)
      : Paths(Paths), Code(Paths.body()), Make(Code.Make) {}

  void visit(Action &A) {
    const Expression &Result = replaced(*A.Root, A);
    if (&Result != A.Root && keepsConstness(A, Result) &&
        hazardsIn(Result, A.Use, Make.dialect())
            .areWithin(hazardsIn(*A.Root, A.Use, Make.dialect()))) {
      Paths.change(A, &Result);
      ++Code.Gone.Values;
    }
    const Expression *Value = valueOf(A, Make);
    if (Value && targetOf(A)->IsTemporary && isCandidate(*Value))
      Latest[keyOf(*Value)] = &A;
  }

private:
  /// Whether, at \p Use, the target of \p Earlier is visible and equals \p E.
  bool holds(const Action &Earlier, const Expression &E, const Action &Use) {
    const Local &Target = *targetOf(Earlier);
    const auto IsOtherName = [&](const Expression &Part) {
      return Part.Variable == &Target || Part.is(Form::Name) ||
             Part.is(Form::Call);
    };
    const auto Names = Code.Declared.find(Target.Declaration->getName());
    return Paths.definitionOf(Target, Use) == &Earlier &&
           isSame(*valueOf(Earlier, Make), E) && !anyPart(E, IsOtherName) &&
           Paths.keepsLocals(E, Earlier.Position, *Paths.spanOf(Earlier, Use),
                             Use) &&
           (Names == Code.Declared.end() ||
            Names->second.back() < Earlier.Position) &&
           mayStandFor(*Target.Read, E, {}, Make);
  }

  const Expression &replaced(const Expression &E, const Action &Use) {
    if (const Action *Earlier =
            isCandidate(E) ? Latest.lookup(keyOf(E)) : nullptr;
        Earlier && holds(*Earlier, E, Use))
      return *targetOf(*Earlier)->Read;
    return mapOperands(E, Make,
                       [&](const Expression &Part, Slot) -> const Expression & {
                         return replaced(Part, Use);
                       });
  }

  Flow &Paths;
  Body &Code;
  Expressions &Make;
  llvm::DenseMap<uint64_t, const Action *> Latest;
};

} // namespace

void reuseValues(Flow &Paths) {
  Reuser Finder(Paths);
  for (Action &Next : Paths.body().Actions)
    if (Next.Root)
      Finder.visit(Next);
}

} // namespace fold::statements
