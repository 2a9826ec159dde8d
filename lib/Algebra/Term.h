// A `Term` is a typed expression, free of Clang's tree. A `TermPool` makes
// terms, and keeps one copy of each, so equal parts are shared.

#ifndef FOLD_ALGEBRA_TERM_H
#define FOLD_ALGEBRA_TERM_H

#include "Algebra/Evaluate.h"
#include "llvm/ADT/FoldingSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"
#include <compare>

namespace fold {

class Node;

/// A typed expression. Terms of one pool are equal exactly if their pointers
/// are.
using Term = const Node *;

/// The lanes of a vector, or one scalar.
using Value = llvm::SmallVector<Scalar, 1>;

/// Of two expressions, the simpler has the lower cost.
struct Cost {
  /// `/` and `%` count twice, and a `-` or `~` on a literal not at all.
  uint64_t Operators = 0;
  uint64_t Tokens = 0;

  auto operator<=>(const Cost &) const = default;
};

/// What is known about the text that a leaf or a cast stands for.
enum class Trait : uint8_t {
  /// Evaluating it does more than give a value.
  Effects,
  /// One of those effects is an assignment, outside any call.
  Assigns,
  /// A variable or a member, as opposed to a call or a macro.
  Variable,
  /// A variable or a member that is not `const`.
  Changing,
  /// It may be a floating product, which a following sum could fuse with.
  Product,
  /// A cast to a typedef: a literal with a suffix would lose that name.
  NamedType,
  /// Reading it is safe wherever it is in scope, so it needs no guard.
  Readable,
};
using Traits = EnumSet<Trait>;

class Node : public llvm::FoldingSetNode {
public:
  Op Kind = Op::Leaf;
  Type Ty;
  /// Which leaf, cast, call or `MathFunction` this is. The maker of the term
  /// numbers its leaves in the order in which they are written.
  unsigned Id = 0;
  Traits Own;
  llvm::SmallVector<Term, 3> Operands;

  /// The value, if it is constant, defined and certain; otherwise empty.
  Value Known;
  Cost Price;
  /// The operations in the whole term.
  OpSet Contains;
  /// Bit `Id % 64` for each leaf in the whole term.
  uint64_t Leaves = 0;
  bool HasEffects = false;

  bool is(Op O) const { return Kind == O; }
  bool isIn(OpSet Set) const { return Set.contains(Kind); }
  bool isKnown() const { return !Known.empty(); }
  Term left() const { return Operands.front(); }
  Term right() const { return Operands.back(); }
  /// The value of a constant scalar integer.
  std::optional<Integer> asInteger() const;
  /// Whether every lane is \p N, converted to the type. `-0.0` is not 0.
  bool equals(int64_t N) const;

  // NOLINTNEXTLINE(readability-identifier-naming): FoldingSet calls it.
  void Profile(llvm::FoldingSetNodeID &ID) const;
};

/// A `bool` term that is known to be true.
struct Fact {
  Term Condition = nullptr;
  /// The condition is `leaf == value`, because the value was assigned to it.
  bool IsDefinition = false;
};

/// Makes and owns the terms of one expression.
class TermPool {
public:
  explicit TermPool(const Semantics &Dialect) : Dialect(Dialect) {}

  const Semantics &semantics() const { return Dialect; }

  Term leaf(Type Ty, unsigned Id, Traits Own = {});
  Term constant(Type Ty, const Value &Lanes);
  Term constant(const Scalar &S) { return constant(S.Ty, {S}); }
  /// \p N in every lane of \p Ty.
  Term number(Type Ty, const Integer &N);
  Term boolean(bool B) { return number(Type::boolean(), Integer(B ? 1 : 0)); }

  /// \p T implicitly converted to \p To.
  Term convert(Term T, Type To);
  Term cast(Term T, Type To, unsigned Id, Traits Own = {});

  /// An operator on operands of any type, with the conversions that C inserts.
  Term apply(Op O, llvm::ArrayRef<Term> Operands);
  /// A node whose operands have already been converted.
  Term make(Op O, Type Ty, llvm::ArrayRef<Term> Operands, unsigned Id = 0,
            Traits Own = {});
  /// \p T with other operands of the same types.
  Term withOperands(Term T, llvm::ArrayRef<Term> Operands);

  /// \p T with each outermost part for which \p Replacement gives a term
  /// replaced by that term.
  Term replace(Term T, llvm::function_ref<Term(Term)> Replacement);

  /// The copy in this pool of a term from another.
  Term import(Term T);

private:
  Term intern(Node Wanted);

  Semantics Dialect;
  llvm::SpecificBumpPtrAllocator<Node> Storage;
  llvm::FoldingSet<Node> Nodes{4};
};

/// Calls \p Visit once for each distinct part of \p T, outer parts first, and
/// left to right. It returns whether to look inside that part.
void forEachPart(Term T, llvm::function_ref<bool(Term)> Visit);

/// The first part of \p T, in that order, for which \p Matches holds, or null.
Term findPart(Term T, llvm::function_ref<bool(Term)> Matches);

inline bool anyPart(Term T, llvm::function_ref<bool(Term)> Matches) {
  return findPart(T, Matches) != nullptr;
}

inline bool hasPart(Term T, Term Wanted) {
  return anyPart(T, [Wanted](Term Part) { return Part == Wanted; });
}

/// The distinct leaves of \p T, left to right.
llvm::SmallVector<Term> leavesOf(Term T);

/// \p T without the implicit conversions around it.
Term stripConversions(Term T);

/// The argument that the call \p T always returns, as in `pow(x, 1)`, or null.
Term identityOfCall(Term T);

/// The scalar value of \p T when \p ValueOf gives those of its leaves, or
/// nothing where C leaves it undefined.
std::optional<Scalar> evaluate(Term T, const Semantics &Dialect,
                               llvm::function_ref<Scalar(Term)> ValueOf);

} // namespace fold

#endif
