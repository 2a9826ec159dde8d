// Translates integer terms into polynomials, in which equal values mostly look
// equal. The entry point is `NormalForm::valueOf`.

#ifndef FOLD_SIMPLIFY_NORMALFORM_H
#define FOLD_SIMPLIFY_NORMALFORM_H

#include "Simplify/Division.h"
#include "llvm/Support/KnownBits.h"

namespace fold {

/// Gives integer terms their values as polynomials. A value is the term's value
/// wherever the term is defined; whether it is defined is `Prover`'s question.
class NormalForm {
public:
  /// With \p KeepsWrapping, `no-overflow` does not apply to types that wrap.
  NormalForm(const Semantics &Dialect, Budget &Work, bool KeepsWrapping = false)
      : Dialect(Dialect), KeepsWrapping(KeepsWrapping), Work(Work), Known(Work),
        Divider(Known, Work) {}

  Bounds &bounds() { return Known; }
  Division &division() { return Divider; }

  /// \p T is a scalar integer or a `bool`.
  Polynomial valueOf(Term T);
  /// The result of the outermost `+`, `-`, `*` or `<<` of \p T before it is
  /// made to fit its type; nothing for other terms, and past the size limit.
  std::optional<Polynomial> unboundedValueOf(Term T);
  /// \p P reduced modulo 2^width if arithmetic in \p Ty wraps, otherwise \p P.
  Polynomial residue(const Polynomial &P, Type Ty);
  /// Whether two terms of one type are equal wherever both are defined.
  bool areEqual(Term A, Term B);
  /// Whether two values give the same bits in \p Ty.
  bool areCongruent(const Polynomial &A, const Polynomial &B, Type Ty);
  llvm::KnownBits bitsOf(Term T);
  /// Whether `+`, `-` and `*` in \p Ty are taken to wrap.
  bool isModular(Type Ty) const {
    return Dialect.wraps(Ty) &&
           (KeepsWrapping || !Dialect.Assume.contains(Assumption::NoOverflow));
  }

  /// From now on, \p Leaf has the value of \p Definition.
  void define(Term Leaf, Term Definition) { Definitions[Leaf] = Definition; }
  /// To be called when more has become known.
  void forget();

private:
  std::optional<Polynomial> compute(Term T);
  std::optional<Polynomial> definedValueOf(Term Leaf);
  std::optional<Polynomial> bitwiseValueOf(Term T);
  std::optional<Polynomial> variableLowBits(Term T);
  Polynomial opaque(Term T);
  llvm::KnownBits structuralBitsOf(Term T);
  std::optional<Polynomial> powerOf(Term Shift);

  const Semantics &Dialect;
  bool KeepsWrapping;
  Budget &Work;
  Bounds Known;
  Division Divider;
  /// The value of each term, with the laws that led to it.
  llvm::SmallDenseMap<Term, std::pair<Polynomial, Laws>, 8> Values;
  llvm::DenseMap<Term, llvm::KnownBits> BitsByTerm;
  llvm::SmallDenseMap<Term, Term, 2> Definitions;
};

/// The count of the shift \p T, if it is a constant for which C defines it.
std::optional<unsigned> shiftCountOf(Term T);

} // namespace fold

#endif
