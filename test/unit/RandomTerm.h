#ifndef FOLD_TEST_UNIT_RANDOMTERM_H
#define FOLD_TEST_UNIT_RANDOMTERM_H

#include "Notation.h"
#include "Random.h"
#include "Simplify/Pattern.h"

namespace fold {

/// A term and some facts, in a random dialect whose types have at most 8 bits.
/// Subterms recur and constants divide each other, so that most terms simplify
/// or nearly do.
class RandomTerm {
public:
  explicit RandomTerm(uint64_t Seed, Assumptions Assume = {});

  /// The dialect, the variables, the facts and the term.
  std::string describe();

private:
  Random Choose;

public:
  Notation Text;
  std::vector<Term> Leaves;
  std::vector<Fact> Facts;
  Term Subject;

private:
  Type anyType();
  Term constant();
  Term literal(int N);
  Term term(int Depth);
  Term fresh(int Depth);
  Term fromShape(llvm::StringRef Shape, int Depth);
  Term fromPattern(const Pattern &P, llvm::MutableArrayRef<Term> Bound,
                   int Depth);
  Term mutated(Term T);
  void addFact();

  Type Usual;
  bool MixesTypes;
  std::vector<Term> Earlier;
};

} // namespace fold

#endif
