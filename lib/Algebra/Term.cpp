#include "Algebra/Term.h"
#include "Algebra/Contraction.h"
#include "Algebra/MathFunction.h"
#include "Algebra/SharedWalk.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"

using llvm::ArrayRef;

namespace fold {
namespace {

/// A shared part counts once for each use, so a cost can grow exponentially.
constexpr uint64_t MaxCost = uint64_t{1} << 48;

bool isSignedLiteral(const Node &N) {
  return N.isIn({Op::Negate, Op::Complement}) && N.left()->is(Op::Constant) &&
         !N.Ty.isVector() && !N.left()->Known.front().isNegative();
}

/// An implicit test for truth is free where C expects a condition. Elsewhere it
/// has to be written, as `!= 0` or, for a pointer, as `!!`.
Cost costOf(const Node &N) {
  if (N.is(Op::Constant))
    return {0, N.Known.front().isNegative() ? 2U : 1U};
  if (N.is(Op::Truth))
    return {N.left()->Price.Operators +
                (N.left()->Ty.Class == Rank::Pointer ? 2 : 1),
            N.left()->Price.Tokens + 1};
  Cost Result{isSignedLiteral(N) ? 0 : infoOf(N.Kind).Weight,
              N.isIn({Op::Barrier, Op::Convert}) ? 0U : 1U};
  for (const auto [Index, Operand] : llvm::enumerate(N.Operands)) {
    const bool Implicit =
        Operand->is(Op::Truth) && takesCondition(N.Kind, Index);
    const Cost &Part = Implicit ? Operand->left()->Price : Operand->Price;
    Result.Operators = std::min(Result.Operators + Part.Operators, MaxCost);
    Result.Tokens = std::min(Result.Tokens + Part.Tokens, MaxCost);
  }
  return Result;
}

/// Which operand gives the value of `&&`, `||` or `?:`.
unsigned decidingOperand(Op Branch, bool Condition) {
  if (Branch == Op::Select)
    return Condition ? 1 : 2;
  return Condition == (Branch == Op::And) ? 1 : 0;
}

std::optional<Scalar> evaluateStrict(const Node &N, ArrayRef<Scalar> Operands,
                                     const Semantics &Dialect) {
  if (N.is(Op::Call))
    return evaluate(static_cast<MathFunction>(N.Id), Operands,
                    Dialect.Assume.contains(Assumption::ExactLibm));
  return evaluate(N.Kind, N.Ty.element(), Operands, Dialect);
}

/// A rounded result is not certain where the compiler may keep more digits.
bool isCertain(const Scalar &S, const Semantics &Dialect) {
  return S.isFinite() && (S.Exact || !Dialect.hasExcessPrecision(S.Ty));
}

Value knownValue(const Node &N, const Semantics &Dialect) {
  if (N.isIn({Op::Leaf, Op::Barrier}) ||
      !llvm::all_of(N.Operands, [](Term T) { return T->isKnown(); }) ||
      mayFuse(&N, Dialect))
    return {};
  if (N.isIn(BranchOps))
    return N
        .Operands[decidingOperand(N.Kind, !N.left()->Known.front().isZero())]
        ->Known;
  Value Result;
  for (unsigned Lane = 0; Lane < std::max<unsigned>(N.Ty.Lanes, 1); ++Lane) {
    llvm::SmallVector<Scalar, 2> Operands;
    for (const Term Operand : N.Operands)
      Operands.push_back(Operand->Known[Operand->Ty.isVector() ? Lane : 0]);
    std::optional<Scalar> Next = evaluateStrict(N, Operands, Dialect);
    if (!Next || !isCertain(*Next, Dialect))
      return {};
    Result.push_back(std::move(*Next));
  }
  return Result;
}

/// A conversion that loses nothing makes no difference to the next one.
Term stripLossless(Term T) {
  return T->is(Op::Convert) && isLossless(T->left()->Ty, T->Ty) ? T->left() : T;
}

void visitParts(Term T, llvm::function_ref<bool(Term)> Visit,
                llvm::SmallPtrSetImpl<Term> &Seen) {
  if (Seen.insert(T).second && Visit(T))
    for (const Term Operand : T->Operands)
      visitParts(Operand, Visit, Seen);
}

} // namespace

std::optional<Integer> Node::asInteger() const {
  if (!isKnown() || !Ty.isInteger())
    return std::nullopt;
  return Known.front().asInteger();
}

bool Node::equals(int64_t N) const {
  if (!isKnown())
    return false;
  const Scalar Wanted = Scalar::of(Ty.element(), Integer(N));
  return llvm::all_of(Known,
                      [&](const Scalar &S) { return S.Bits == Wanted.Bits; });
}

void Node::Profile(llvm::FoldingSetNodeID &ID) const {
  ID.AddInteger(static_cast<unsigned>(Kind) |
                static_cast<unsigned>(Ty.Class) << 8 |
                (Ty.Signed ? 1U << 15 : 0) | unsigned{Ty.Lanes} << 16);
  ID.AddInteger(Ty.Width);
  ID.AddInteger(Id);
  for (const Term Operand : Operands)
    ID.AddPointer(Operand);
  if (is(Op::Constant))
    for (const Scalar &Lane : Known)
      Lane.Bits.Profile(ID);
}

Term TermPool::intern(Node Wanted) {
  llvm::FoldingSetNodeID ID;
  Wanted.Profile(ID);
  void *Position = nullptr;
  if (const Node *Existing = Nodes.FindNodeOrInsertPos(ID, Position))
    return Existing;

  Node *N = new (Storage.Allocate()) Node(std::move(Wanted));
  if (!N->is(Op::Constant))
    N->Known = knownValue(*N, Dialect);
  N->Price = costOf(*N);
  N->Contains = {N->Kind};
  N->Leaves = N->is(Op::Leaf) ? uint64_t{1} << (N->Id % 64) : 0;
  N->HasEffects = N->Own.contains(Trait::Effects);
  for (const Term Operand : N->Operands) {
    N->Contains.insert(Operand->Contains);
    N->Leaves |= Operand->Leaves;
    N->HasEffects |= Operand->HasEffects;
  }
  Nodes.InsertNode(N, Position);
  return N;
}

Term TermPool::make(Op O, Type Ty, ArrayRef<Term> Operands, unsigned Id,
                    Traits Own) {
  Node Wanted;
  Wanted.Kind = O;
  Wanted.Ty = Ty;
  Wanted.Id = Id;
  Wanted.Own = Own;
  Wanted.Operands.assign(Operands.begin(), Operands.end());
  return intern(std::move(Wanted));
}

Term TermPool::leaf(Type Ty, unsigned Id, Traits Own) {
  return make(Op::Leaf, Ty, {}, Id, Own);
}

Term TermPool::constant(Type Ty, const Value &Lanes) {
  Node Wanted;
  Wanted.Kind = Op::Constant;
  Wanted.Ty = Ty;
  Wanted.Known = Lanes;
  for (Scalar &Lane : Wanted.Known)
    Lane.Exact = true;
  return intern(std::move(Wanted));
}

Term TermPool::number(Type Ty, const Integer &N) {
  return constant(
      Ty, Value(std::max<unsigned>(Ty.Lanes, 1), Scalar::of(Ty.element(), N)));
}

Term TermPool::convert(Term T, Type To) {
  if (T->Ty == To)
    return T;
  T = stripLossless(T);
  if (T->Ty == To)
    return T;
  const Term Result = make(To.isBool() ? Op::Truth : Op::Convert, To, T);
  return T->is(Op::Constant) && Result->isKnown() ? constant(To, Result->Known)
                                                  : Result;
}

Term TermPool::cast(Term T, Type To, unsigned Id, Traits Own) {
  return make(Op::Cast, To, stripLossless(T), Id, Own);
}

Term TermPool::apply(Op O, ArrayRef<Term> Operands) {
  const Term A = Operands.front();
  const Term B = Operands.back();
  const Type Bool = Type::boolean();
  if (O == Op::Select) {
    const Term Then = Operands[1];
    const Type Ty = Dialect.CPlusPlus && Then->Ty == B->Ty
                        ? B->Ty
                        : Dialect.common(Then->Ty, B->Ty);
    return make(O, Ty, {convert(A, Bool), convert(Then, Ty), convert(B, Ty)});
  }
  if (Operands.size() == 1) {
    const Type Ty = O == Op::Not ? Bool : Dialect.promoted(A->Ty);
    return make(O, Ty, convert(A, Ty));
  }
  if (ShiftOps.contains(O) && !B->Ty.isVector()) {
    const Type Ty = Dialect.promoted(A->Ty);
    return make(O, Ty, {convert(A, Ty), convert(B, Dialect.promoted(B->Ty))});
  }
  const Type Ty = BranchOps.contains(O) ? Bool : Dialect.common(A->Ty, B->Ty);
  return make(O, ComparisonOps.contains(O) ? Bool : Ty,
              {convert(A, Ty), convert(B, Ty)});
}

Term TermPool::withOperands(Term T, ArrayRef<Term> Operands) {
  if (ArrayRef<Term>(T->Operands) == Operands)
    return T;
  if (T->isIn({Op::Convert, Op::Truth}))
    return convert(Operands.front(), T->Ty);
  if (T->is(Op::Cast))
    return cast(Operands.front(), T->Ty, T->Id, T->Own);
  return make(T->Kind, T->Ty, Operands, T->Id, T->Own);
}

Term TermPool::replace(Term T, llvm::function_ref<Term(Term)> Replacement) {
  return SharedWalk<Term>().run(T, [&](Term Part, auto Visit) {
    if (const Term Replaced = Replacement(Part))
      return Replaced;
    llvm::SmallVector<Term, 3> Operands;
    for (const Term Operand : Part->Operands)
      Operands.push_back(Visit(Operand));
    return withOperands(Part, Operands);
  });
}

Term TermPool::import(Term T) {
  return SharedWalk<Term>().run(T, [&](Term Part, auto Visit) {
    if (Part->is(Op::Constant))
      return constant(Part->Ty, Part->Known);
    llvm::SmallVector<Term, 3> Operands;
    for (const Term Operand : Part->Operands)
      Operands.push_back(Visit(Operand));
    return make(Part->Kind, Part->Ty, Operands, Part->Id, Part->Own);
  });
}

void forEachPart(Term T, llvm::function_ref<bool(Term)> Visit) {
  llvm::SmallPtrSet<Term, 16> Seen;
  visitParts(T, Visit, Seen);
}

Term findPart(Term T, llvm::function_ref<bool(Term)> Matches) {
  Term Found = nullptr;
  forEachPart(T, [&](Term Part) {
    if (!Found && Matches(Part))
      Found = Part;
    return !Found;
  });
  return Found;
}

llvm::SmallVector<Term> leavesOf(Term T) {
  llvm::SmallVector<Term> Leaves;
  forEachPart(T, [&](Term Part) {
    if (Part->is(Op::Leaf))
      Leaves.push_back(Part);
    return Part->Leaves != 0;
  });
  return Leaves;
}

Term stripConversions(Term T) {
  while (T->isIn({Op::Convert, Op::Truth}))
    T = T->left();
  return T;
}

Term identityOfCall(Term T) {
  return nameOf(static_cast<MathFunction>(T->Id)) == "pow" &&
                 T->right()->equals(1)
             ? T->left()
             : nullptr;
}

std::optional<Scalar> evaluate(Term T, const Semantics &Dialect,
                               llvm::function_ref<Scalar(Term)> ValueOf) {
  using Result = std::optional<Scalar>;
  return SharedWalk<Result>().run(T, [&](Term Part, auto Visit) -> Result {
    if (Part->isKnown())
      return Part->Known.front();
    if (Part->is(Op::Leaf))
      return ValueOf(Part);
    llvm::SmallVector<Scalar, 2> Operands;
    for (const Term Operand : Part->Operands) {
      Result Next = Visit(Operand);
      if (!Next)
        return std::nullopt;
      if (Part->isIn(BranchOps)) {
        const unsigned Deciding = decidingOperand(Part->Kind, !Next->isZero());
        return Deciding == 0 ? Next : Visit(Part->Operands[Deciding]);
      }
      Operands.push_back(std::move(*Next));
    }
    return evaluateStrict(*Part, Operands, Dialect);
  });
}

} // namespace fold
