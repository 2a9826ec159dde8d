// Turns the normal form of a term back into a cheaper term. The entry point is
// `rebuild`; other procedures use a `Rebuilder` directly.

#ifndef FOLD_SIMPLIFY_REBUILD_H
#define FOLD_SIMPLIFY_REBUILD_H

#include "Simplify/Candidates.h"

namespace fold {

/// Turns polynomials back into terms that are fit to print: cheap, in the
/// author's order, made of the author's own subexpressions, and defined.
class Rebuilder {
public:
  /// Builds terms of type \p Ty from the parts of \p Model, and none that cost
  /// as much as \p Model.
  Rebuilder(Prover &Here, Term Model, Type Ty);

  /// Allows terms that are cheaper than \p Dearest, whatever the model costs.
  void allowUpTo(Cost Dearest) { Limit = Dearest; }
  /// Leaves it to the caller to show that the results are defined.
  void trustParts() { ChecksDefinedness = false; }
  /// Makes \p Part available, although the model does not have it.
  void addPart(Term Part);

  /// A term that has exactly the value \p P, or null.
  Term exactly(const Polynomial &P);
  /// A term that equals \p Wanted, modulo 2^width if the type wraps; or null.
  Term congruentTo(const Polynomial &Wanted);
  /// `A op B` if that is cheap enough, writable and defined; otherwise null.
  Term combine(Op O, llvm::ArrayRef<Term> Operands);

private:
  /// An operand of a sum or of a product.
  struct Piece {
    Term Operand;
    bool Subtracted;
    unsigned Position;

    bool operator<(const Piece &Other) const {
      return Position < Other.Position;
    }
  };
  using Pieces = llvm::SmallVector<Piece, 4>;

  void collectParts();
  Term number(const Integer &N);
  Term search(const Polynomial &P);
  Term atom(const Atom &A);
  Term quotientAtom(const Atom &A);
  Term modulo(const Polynomial &Dividend, const Polynomial &Divisor);
  Term masked(const Polynomial &Dividend, const Polynomial &Divisor);
  Term singleDivision(const Polynomial &P);
  Term factored(const Polynomial &P);
  bool prefersBits(Op Arithmetic, Op Bitwise) const;
  Term shiftedRight(Term Operand, unsigned Count);
  Term quotient(const Polynomial &Dividend, const Polynomial &Divisor);
  Term product(const Polynomial &P);
  Term sum(Polynomial P, bool ReuseParts, bool Factor);
  bool addPiece(Pieces &Sum, const Polynomial &A,
                const Polynomial &B = Integer(1));
  Term chain(Op O, Pieces Operands);
  Term multiply(const Polynomial &A, const Polynomial &B);

  Prover &Here;
  NormalForm &Form;
  Bounds &Known;
  Term Model;
  Type Ty;
  Cost Limit;
  bool ChecksDefinedness = true;
  /// The model's subexpressions by value; `Compound` has those of several
  /// factors or summands, largest first.
  std::map<Polynomial, Term> Parts;
  llvm::SmallVector<Polynomial, 4> Compound;
  std::map<Polynomial, Term> Built;
};

/// The cheapest form of the integer term \p T that its normal form leads to, or
/// null if none is cheaper than \p T.
Term rebuild(Term T, Prover &Here);

/// The same, starting from \p Value, which is another polynomial for \p T. It
/// may have an atom that only the term \p Extra has.
Term rebuildAs(Term T, const Polynomial &Value, Prover &Here,
               Term Extra = nullptr);

/// Offers `i - 2 * t` for `-2 * t + i`.
void moveSignIntoSum(Candidates &Out);

/// The cheaper of two terms, either of which may be null; \p A among equals.
Term cheaper(Term A, Term B);

} // namespace fold

#endif
