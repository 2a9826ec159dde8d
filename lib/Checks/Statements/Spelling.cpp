// The pass of `fold-spelling`: shorter text for the same operations.

#include "Checks/Statements/Hazards.h"
#include "Checks/Statements/Passes.h"
#include "Checks/Statements/Text.h"

using namespace clang;

namespace fold::statements {
namespace {

bool isPointerSum(const Expression &E) {
  return E.is(Form::Mixed) && E.Operation == Op::Add && E.left().isPointer();
}

/// Whether moving \p E among other operators could make a macro parse
/// otherwise.
bool hasBareMacro(const Expression &E) {
  return E.IsMacro && E.Open.empty() && E.is(Form::Opaque);
}

class Speller {
public:
  explicit Speller(Body &Code) : Make(Code.Make), Gone(Code.Gone) {}

  const Expression &respell(const Expression &Root, Slot Place) {
    const Tally Before = Gone;
    const Expression *Result = &shorten(Root, Place);
    if (Result != &Root &&
        !hazardsIn(*Result, Place, Make.dialect())
             .areWithin(hazardsIn(Root, Place, Make.dialect()))) {
      Result = &Root;
      Gone = Before;
    }
    return ungroup(*Result, keepsGroupAtTop(*Result, Place));
  }

private:
  /// \p E where \p Old stood, and named or read like that.
  const Expression &inPlaceOf(const Expression &Old, Expression E) {
    E.IsPlace = Old.IsPlace;
    E.Own = Old.Own;
    E.Home = nullptr;
    E.Open = E.Close = "";
    ++Gone.Operators;
    return Make.make(std::move(E));
  }

  const Expression &shortenDereference(const Expression &E) {
    const Expression &Pointer = E.left();
    if (Pointer.is(Form::Address) && !Pointer.left().is(Form::Opaque) &&
        !Pointer.left().Own.contains(Effect::Stays) &&
        !Pointer.left().is(Form::Variable))
      return inPlaceOf(E, Pointer.left());
    if (!isPointerSum(Pointer) || !E.Source || E.Ty.Written->isVoidType() ||
        E.Source->getType()->isIncompleteType() ||
        E.Source->getType()->isFunctionType() || hasBareMacro(Pointer.left()) ||
        hasBareMacro(Pointer.right()) || !Pointer.isDroppable() ||
        Pointer.right().Ty.Written->isCharType())
      return E;
    Expression Draft = E;
    Draft.Kind = Form::Subscript;
    Draft.Binds = Precedence::Primary;
    Draft.Gaps = {"", "[", "]"};
    Draft.Operands = Pointer.Operands;
    return inPlaceOf(E, std::move(Draft));
  }

  const Expression &shortenMember(const Expression &E) {
    const Expression &Base = E.left();
    StringRef Field = E.Gaps.back().ltrim();
    const bool IsArrow = Field.consume_front("->");
    if (!Base.is(IsArrow ? Form::Address : Form::Dereference) ||
        (!IsArrow && !Field.consume_front(".")) || Base.left().is(Form::Opaque))
      return E;
    Expression Draft = E;
    Draft.Operands = Base.Operands;
    Draft.Gaps.back() = Make.save((IsArrow ? "." : "->") + Field);
    return inPlaceOf(E, std::move(Draft));
  }

  const Expression &shortenAssignment(const Expression &E) {
    const Expression &Target = E.left();
    const Expression &Value = E.right();
    if (Value.Operands.size() != 2 || Value.isTruthValue() ||
        !(Value.is(Form::Arithmetic) ||
          (Value.is(Form::Mixed) && Value.isPointer())) ||
        !Target.isDroppable() ||
        (Target.is(Form::Variable) ? Value.All.contains(Effect::WritesLocal) ||
                                         hasBareMacro(Value.right())
                                   : !Value.isDroppable()) ||
        !isSame(Target, Value.left()) || Target.Ty.Written->isBooleanType() ||
        Target.Ty.Written->isEnumeralType())
      return E;
    Expression Draft = E;
    Draft.Kind = Form::Update;
    Draft.Operation = Value.Operation;
    Draft.Operands.back() = &Value.right();
    const StringRef Blank = E.Gaps[1].starts_with("=") ? "" : " ";
    Draft.Gaps[1] =
        Make.save(Blank + infoOf(Value.Operation).Spelling + "=" + Blank);
    ++Gone.Operators;
    return Make.make(std::move(Draft));
  }

  bool isNeedlessCast(const Expression &E, Slot Place) const {
    const Expression &Operand = E.left();
    return !hasBareMacro(Operand) && Place.Sees != Slot::Discarded &&
           !Operand.Own.contains(Effect::Stays) &&
           // GCC does not fuse across a cast, which also drops excess
           // precision.
           !(E.isFloat() && (Make.dialect().hasExcessPrecision(*E.Ty.Model) ||
                             (Place.Sees != Slot::Converted &&
                              Operand.isOperator({Op::Multiply})))) &&
           !(Operand.isFloat() &&
             Make.dialect().hasExcessPrecision(*Operand.Ty.Model)) &&
           // A bare zero is also a null pointer.
           !(Operand.isZero() && Place.Sees == Slot::Exact &&
             Make.dialect().CPlusPlus) &&
           !E.Ty.Written->isEnumeralType() &&
           !Operand.Ty.Written->isEnumeralType() &&
           mayStandFor(Operand, E, Place, Make, E.IsImplicit);
  }

  const Expression &shorten(const Expression &Written, Slot Place) {
    const Expression &E = mapOperands(
        Written, Make,
        [&](const Expression &Part, Slot Inner) -> const Expression & {
          return shorten(Part, Inner);
        });
    if (E.is(Form::Cast) && isNeedlessCast(E, Place)) {
      Gone.Casts += E.IsImplicit ? 0 : 1;
      return E.left();
    }
    if (E.is(Form::Dereference))
      return shortenDereference(E);
    if (E.is(Form::Member))
      return shortenMember(E);
    return E.is(Form::Assignment) ? shortenAssignment(E) : E;
  }

  /// \p E with no more parentheses than it needs.
  const Expression &ungroup(const Expression &E, bool NeedsPair) {
    llvm::SmallVector<const Expression *, 3> Operands;
    for (const auto [Index, Operand] : llvm::enumerate(E.Operands))
      Operands.push_back(&ungroup(
          *Operand, wantsGroup(E, Index) || (E.is(Form::Call) && Index == 0)));
    const Expression &Result = Make.withOperands(E, Operands);
    const unsigned Pairs = E.Open.count('(');
    const unsigned Wanted =
        NeedsPair || E.IsMacro || E.is(Form::Opaque) || anyBareMacro(E) ? 1 : 0;
    if (Pairs <= Wanted)
      return Result;
    Expression Draft = Result;
    Draft.Open = Wanted ? "(" : "";
    Draft.Close = Wanted ? ")" : "";
    Gone.Parentheses += Pairs - Wanted;
    return Make.make(std::move(Draft));
  }

  /// Whether an operand of \p E is a macro that another build may define with a
  /// looser operator.
  bool anyBareMacro(const Expression &E) const {
    return E.Binds != Precedence::Primary &&
           !Make.dialect().Assume.contains(Assumption::OneBuild) &&
           llvm::any_of(E.Operands, [](const Expression *Operand) {
             return hasBareMacro(*Operand);
           });
  }

  Expressions &Make;
  Tally &Gone;
};

} // namespace

void respell(Flow &Paths) {
  Speller Shorter(Paths.body());
  for (Action &Next : Paths.body().Actions)
    if (Next.Root)
      if (const Expression &Result = Shorter.respell(*Next.Root, Next.Use);
          &Result != Next.Root)
        Paths.change(Next, &Result);
}

} // namespace fold::statements
