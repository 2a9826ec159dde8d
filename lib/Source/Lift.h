#ifndef FOLD_SOURCE_LIFT_H
#define FOLD_SOURCE_LIFT_H

#include "Algebra/Term.h"
#include "Source/Patches.h"
#include "Source/Shape.h"
#include "Source/Width.h"

namespace fold {

/// Expressions that are deeper or larger than this are not lifted.
inline constexpr unsigned MaxLiftDepth = 512;
inline constexpr unsigned MaxLiftNodes = 8192;

/// One place in the source, and the term that stands there.
struct Syntax {
  /// Before and after the conversion that its parent applies.
  Term Value = nullptr;
  Term Converted = nullptr;
  /// Without and with its parentheses.
  const clang::Expr *Inner = nullptr;
  const clang::Expr *Outer = nullptr;
  const Syntax *Parent = nullptr;
  llvm::SmallVector<Syntax *, 3> Operands;

  /// The first place at or below this one for which \p Matches holds.
  const Syntax *find(llvm::function_ref<bool(const Syntax &)> Matches) const;
};

struct LiftOptions {
  View Through = View::Written;
  /// What becomes of the types in `Varied`, or of all that can change if null.
  Widths Sizes = Widths::AsParsed;
  WidthFamily Varied = nullptr;
  /// False in a function that has turned built-in functions off.
  bool KnowsLibrary = true;
  /// Expressions that are to be leaves, and are not to be dropped.
  const llvm::DenseSet<const clang::Expr *> *Frozen = nullptr;
  const Patches *Applied = nullptr;
};

/// Turns expressions into terms. Equal pure leaves become the same term, in all
/// expressions that one lifter sees.
class Lifter {
public:
  /// Whether a leaf keeps its value between two expressions.
  using Stability = llvm::function_ref<bool(const clang::Expr &)>;

  Lifter(const clang::ASTContext &Context, const Semantics &Rules,
         LiftOptions Options)
      : Context(Context), Options(Options), Pool(Rules) {}

  TermPool &pool() { return Pool; }
  const clang::ASTContext &context() const { return Context; }
  const LiftOptions &options() const { return Options; }

  /// Null if we have no model of the type of \p E, or past the limits.
  const Syntax *lift(const clang::Expr &E);
  /// Lifts an expression that was evaluated earlier: a leaf that is not stable
  /// equals no other.
  Term liftEarlier(const clang::Expr &E, View Through, Stability IsStable);
  Term variable(const clang::ValueDecl &D);

  /// A name for \p Leaf in a message.
  std::string nameOf(Term Leaf) const;
  /// Null for a variable that no lifted expression mentions.
  const clang::Expr *expressionOf(Term Leaf) const {
    return Leaves[Leaf->Id].Source;
  }
  bool wasTooLarge() const { return TooLarge; }
  /// Those of all that has been lifted.
  llvm::ArrayRef<WidthFamily> widthFamilies() const { return Families; }

private:
  struct LeafSource {
    Term Leaf;
    const clang::Expr *Source;
    /// Set if the leaf is just this name.
    const clang::ValueDecl *Name;
    bool IsShared;
  };

  Syntax *liftAt(const clang::Expr &Written, unsigned Depth);
  Term liftOperator(Syntax &Place, const Shape &Operator, unsigned Depth);
  Term liftCall(Syntax &Place, unsigned Depth);
  Term liftConstant(const clang::Expr &E, unsigned Depth);
  Term liftNamedConstant(const clang::Expr &E, Type Ty);
  Term liftLeaf(const clang::Expr &E);
  Term newLeaf(Type Ty, WidthFamily Family, Traits Own, LeafSource Source);
  bool isSameLeaf(const clang::Expr &A, const clang::Expr &B) const;
  bool liftOperands(Syntax &Place, llvm::ArrayRef<const clang::Expr *> Operands,
                    unsigned Depth);
  Type adjusted(Type Ty, WidthFamily Family);

  const clang::ASTContext &Context;
  LiftOptions Options;
  TermPool Pool;
  llvm::SpecificBumpPtrAllocator<Syntax> Places;
  unsigned PlaceCount = 0;
  llvm::SmallVector<LeafSource, 8> Leaves;
  llvm::SmallDenseMap<const clang::ValueDecl *, Term, 8> Variables;
  /// The spelled types of casts; a cast's number is its place here.
  llvm::SmallVector<clang::QualType, 2> CastTypes;
  Stability IsStable;
  bool TooLarge = false;
  llvm::SmallVector<WidthFamily, 2> Families;
};

} // namespace fold

#endif
