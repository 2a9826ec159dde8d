#include "Solver.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

using llvm::StringRef;

namespace fold {
namespace {

/// z3 sometimes overruns its limit on steps. Stopping it is then a fatal error,
/// and never an answer.
constexpr unsigned HangSeconds = 120;

[[noreturn]] void fail(const llvm::Twine &Message) {
  llvm::report_fatal_error(Message, false);
}

std::string readFile(const llvm::Twine &Path) {
  const auto Buffer = llvm::MemoryBuffer::getFile(Path);
  if (!Buffer)
    fail("cannot read " + Path + ": " + Buffer.getError().message());
  return (*Buffer)->getBuffer().str();
}

std::string temporaryFile(const llvm::Twine &Contents) {
  llvm::SmallString<128> Path;
  int Descriptor = -1;
  if (const std::error_code Error = llvm::sys::fs::createTemporaryFile(
          "fold-proof", "smt2", Descriptor, Path))
    fail("cannot create a temporary file: " + Error.message());
  llvm::raw_fd_ostream(Descriptor, true) << Contents;
  return Path.str().str();
}

} // namespace

std::string readSource(const llvm::Twine &Path) {
  return readFile(FOLD_SOURCE_DIR "/" + Path);
}

Answer solve(Solver Which, StringRef Script, unsigned Milliseconds) {
  const std::string Input =
      temporaryFile("(set-logic ALL)\n" + Script + "\n(check-sat)\n");
  const std::string Output = temporaryFile("");
  const llvm::FileRemover Removers[] = {llvm::FileRemover(Input),
                                        llvm::FileRemover(Output)};
  // To both solvers, 0 means that there is no limit.
  const std::string Limit = (Which == Solver::Z3 ? "-t:" : "--tlimit-per=") +
                            std::to_string(Milliseconds);
  const std::vector<StringRef> Command =
      Which == Solver::Z3
          ? std::vector<StringRef>{"z3", "rlimit=5000000", Limit, Input}
          : std::vector<StringRef>{"cvc5", "--rlimit-per=400000",
                                   "--nl-ext-tplanes", Limit, Input};
  const llvm::ErrorOr<std::string> Program =
      llvm::sys::findProgramByName(Command.front());
  if (!Program)
    fail("the proofs need " + Command.front() + ", which is not installed");
  llvm::sys::ExecuteAndWait(*Program, Command, std::nullopt,
                            {StringRef(), Output, Output}, HangSeconds);
  const std::string Reply = readFile(Output);
  if (Reply == "unsat\n")
    return Answer::Unsatisfiable;
  if (Reply == "sat\n")
    return Answer::Satisfiable;
  if (!StringRef(Reply).starts_with("unknown"))
    fail(Command.front() + " answered '" + Reply + "' to:\n" + Script);
  return Answer::Unknown;
}

} // namespace fold
