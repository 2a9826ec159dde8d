#ifndef FOLD_TEST_PROOF_SOLVER_H
#define FOLD_TEST_PROOF_SOLVER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"
#include <string>

namespace fold {

enum class Solver : uint8_t { Z3, Cvc5 };
enum class Answer : uint8_t { Unsatisfiable, Satisfiable, Unknown };

/// Asks whether the assertions in the SMT-LIB \p Script can all hold. The
/// solver counts its steps up to a limit, so the answer is the same on every
/// machine. A missing solver or a faulty script is a fatal error.
/// A caller that accepts `Unknown` may also limit the time.
Answer solve(Solver Which, llvm::StringRef Script, unsigned Milliseconds = 0);

/// The text of the file at \p Path in the source tree.
std::string readSource(const llvm::Twine &Path);

} // namespace fold

#endif
