// Runs `simplify` on one expression, for simplify.py.

#include "Simplify/Simplify.h"
#include "Notation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <chrono>

using namespace fold;

int main(int Count, char **Arguments) {
  unsigned Rounds = 0;
  Notation Text;
  if (Count < 4 || Count > 5 || !llvm::to_integer(Arguments[1], Rounds) ||
      !Text.typeNamed(Arguments[2])) {
    llvm::errs() << "usage: " << Arguments[0]
                 << " ROUNDS TYPE EXPRESSION [FACTS]\n";
    return 2;
  }
  const Term Input = Text.parse(Arguments[3], Arguments[2]);
  const std::vector<Fact> Facts =
      Text.parseFacts(Count == 5 ? Arguments[4] : "", Arguments[2]);
  using Clock = std::chrono::steady_clock;
  Clock::duration Best = Clock::duration::max();
  for (unsigned Round = 1; Round <= Rounds; ++Round) {
    // As in the compiler, each run starts with a pool that has only the input.
    TermPool Pool(Text.pool().semantics());
    const Term Copy = Pool.import(Input);
    std::vector<Fact> Given = Facts;
    for (Fact &F : Given)
      F.Condition = Pool.import(F.Condition);
    const Clock::time_point Start = Clock::now();
    const Derivation Done = simplify(Copy, Pool, {.Facts = Given});
    Best = std::min(Best, Clock::now() - Start);
    if (Round == Rounds)
      llvm::outs() << std::chrono::nanoseconds(Best).count() << ' '
                   << Input->Price.Operators << ' '
                   << Done.After->Price.Operators << ' ' << Done.GaveUp << ' '
                   << Text.print(Done.After) << '\n';
  }
  return 0;
}
