// Turns an expression of Clang's AST into a term, and remembers where each part
// of the term is written. The entry point is `Lifter::lift`.

#ifndef FOLD_LIFT_LIFT_H
#define FOLD_LIFT_LIFT_H

#include "AST/Operators.h"
#include "AST/PendingEdits.h"
#include "Algebra/Term.h"

namespace fold {

/// Expressions that are deeper or larger than this are not lifted.
inline constexpr unsigned MaxLiftDepth = 512;
inline constexpr unsigned MaxLiftNodes = 8192;

/// One place in the source, and the term that stands there. The printer also
/// describes its output so; those places have no parent, and only a cast among
/// them has an expression.
struct Occurrence {
  /// Before and after the conversion that its parent applies.
  Term Value = nullptr;
  Term Converted = nullptr;
  /// Without and with its parentheses.
  const clang::Expr *Inner = nullptr;
  const clang::Expr *Outer = nullptr;
  const Occurrence *Parent = nullptr;
  llvm::SmallVector<const Occurrence *, 3> Operands;
  /// Its value is known only because of `--assume=named-constants`.
  bool IsNamedConstant = false;

  /// The first place at or below this one for which \p Matches holds.
  const Occurrence *
  find(llvm::function_ref<bool(const Occurrence &)> Matches) const;
  /// How many places at or below this one have \p T.
  size_t count(Term T) const;
};

struct LiftOptions {
  MacroView Through = MacroView::Written;
  /// False in a function that has turned built-in functions off.
  bool KnowsLibrary = true;
  /// Expressions that are to be leaves, and are not to be dropped.
  const llvm::DenseSet<const clang::Expr *> *Frozen = nullptr;
  /// The fixes inside the expression, whose new text its leaves will have.
  const PendingEdits *Applied = nullptr;
};

/// Turns expressions into terms. Equal pure leaves become the same term, in all
/// expressions that one lifter sees.
class Lifter {
public:
  /// Whether a leaf keeps its value between two expressions.
  using Stability = llvm::function_ref<bool(const clang::Expr &)>;

  Lifter(const clang::ASTContext &Context, const Semantics &Dialect,
         LiftOptions Options)
      : Context(Context), Options(Options), Pool(Dialect) {}

  TermPool &pool() { return Pool; }
  const clang::ASTContext &context() const { return Context; }
  const LiftOptions &options() const { return Options; }
  /// Each level has fixes of its own, and prints from the text that they leave.
  void usePendingEdits(const PendingEdits &Edits) { Options.Applied = &Edits; }

  /// Null if we have no model of the type of \p E, or past the limits.
  const Occurrence *lift(const clang::Expr &E);
  /// Lifts an expression that was evaluated earlier: a leaf that is not stable
  /// equals no other.
  const Occurrence *liftEarlier(const clang::Expr &E, MacroView Through,
                                Stability IsStable);
  Term variable(const clang::ValueDecl &D);
  /// The leaf that \p Place would be if nothing were known about it.
  Term opaque(const Occurrence &Place) { return liftLeaf(*Place.Inner); }
  /// A copy of \p Place that lives as long as the lifted ones.
  const Occurrence *keep(Occurrence Place) {
    return new (Places.Allocate()) Occurrence(std::move(Place));
  }

  /// The text of \p E, which in the view `Arguments` may lie in an argument.
  std::optional<Extent> extentOf(const clang::Expr &E) const {
    return Options.Through == MacroView::Arguments
               ? spellingOf(E, Context)
               : fold::extentOf(E.getSourceRange(), Context);
  }
  /// Whether \p E begins with a macro that this view does not look into.
  bool beginsWithMacro(const clang::Expr &E) const {
    return !isVisible(E.getBeginLoc(), Options.Through,
                      Context.getSourceManager());
  }

  /// A name for \p Leaf in a message.
  std::string nameOf(Term Leaf) const;
  /// Null for a variable that no lifted expression mentions.
  const clang::Expr *expressionOf(Term Leaf) const {
    return Leaves[Leaf->Id].Source;
  }
  bool wasTooLarge() const { return TooLarge; }

private:
  struct LeafSource {
    Term Leaf;
    const clang::Expr *Source;
    /// Set if the leaf is just this name.
    const clang::ValueDecl *Name;
    bool IsShared;
  };

  Occurrence *liftAt(const clang::Expr &Written, unsigned Depth);
  Term liftOperator(Occurrence &Place, const WrittenOperator &Operator,
                    unsigned Depth);
  Term liftCall(Occurrence &Place, unsigned Depth);
  Term liftConstant(const clang::Expr &E, unsigned Depth);
  Term liftNamedConstant(const clang::Expr &E, Type Ty);
  Term liftLeaf(const clang::Expr &E);
  Term newLeaf(Type Ty, Traits Own, LeafSource Source);
  bool isSameLeaf(const clang::Expr &A, const clang::Expr &B) const;
  llvm::SmallVector<Occurrence *, 3>
  liftOperands(Occurrence &Place, llvm::ArrayRef<const clang::Expr *> Operands,
               unsigned Depth);

  const clang::ASTContext &Context;
  LiftOptions Options;
  TermPool Pool;
  llvm::SpecificBumpPtrAllocator<Occurrence> Places;
  unsigned PlaceCount = 0;
  unsigned NamedConstantCount = 0;
  llvm::SmallVector<LeafSource, 8> Leaves;
  llvm::SmallDenseMap<const clang::ValueDecl *, Term, 8> Variables;
  /// The spelled types of casts; a cast's number is its place here.
  llvm::SmallVector<clang::QualType, 2> CastTypes;
  Stability IsStable;
  bool TooLarge = false;
};

} // namespace fold

#endif
