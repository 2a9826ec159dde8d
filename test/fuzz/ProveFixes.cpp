// Has a solver prove a sample of the fixes for the given files, each from its
// derivation and at its real widths. It takes the arguments of clang-check.
// A fix that is refuted is printed, and makes the program fail.

#include "../proof/Solver.h"
#include "Checks/Analyze.h"
#include "Checks/Site.h"
#include "Simplify/Simplify.h"
#include "Validate/SmtLib.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/CommonOptionsParser.h"
#include "clang/Tooling/Tooling.h"
#include <map>
#include <set>

using namespace clang;
using namespace fold;

namespace {

llvm::cl::OptionCategory Category("options");
llvm::cl::opt<unsigned> PerStep(
    "per-step", llvm::cl::init(1), llvm::cl::cat(Category),
    llvm::cl::desc("How many fixes to take for each rule or procedure"));

/// Most proofs take a hundredth of this, and a few would take minutes.
constexpr unsigned Milliseconds = 1000;

/// Nothing if neither encoding can state \p Stated.
std::optional<Answer> judge(const Claim &Stated, const Semantics &Dialect) {
  std::optional<Answer> Reply;
  for (const Encoding How : {Encoding::Integers, Encoding::BitVectors})
    if (const std::optional<Obligation> Goal =
            obligationOf(Stated, Dialect, How)) {
      Reply =
          solve(Solver::Cvc5, Goal->Premises + Goal->Violation, Milliseconds);
      if (Reply != Answer::Unknown)
        break;
    }
  return Reply;
}

/// Takes a fix if one of its steps has not been tried often enough, so that
/// rare procedures get their share.
class Sample {
public:
  void consider(const Finding &Found, const Derivation &Done,
                const Semantics &Dialect, const SourceManager &Sources) {
    if (llvm::none_of(Done.Steps, [&](const Step &Each) {
          return Tried[Each.Name.str()] < PerStep;
        }))
      return;
    const std::optional<Answer> Reply = judge(Done, Dialect);
    if (!Reply)
      return;
    ++Answers[*Reply];
    for (const Step &Each : Done.Steps) {
      ++Tried[Each.Name.str()];
      if (Reply == Answer::Unsatisfiable)
        InProofs.insert(Each.Name.str());
    }
    if (Reply == Answer::Satisfiable)
      llvm::outs() << Found.Location.printToString(Sources)
                   << ": refuted: " << Found.Message << '\n';
  }

  /// Prints the counts, and returns the exit status.
  int conclude() {
    llvm::outs() << "proved: " << Answers[Answer::Unsatisfiable]
                 << "\nundecided: " << Answers[Answer::Unknown]
                 << "\nrefuted: " << Answers[Answer::Satisfiable]
                 << "\nrules and procedures in a proved fix: "
                 << InProofs.size() << '\n';
    return Answers[Answer::Satisfiable] == 0 ? 0 : 1;
  }

private:
  std::map<std::string, unsigned> Tried;
  std::set<std::string> InProofs;
  std::map<Answer, unsigned> Answers;
};

} // namespace

int main(int Count, const char **Arguments) {
  auto Parsed = llvm::ExitOnError()(
      tooling::CommonOptionsParser::create(Count, Arguments, Category));
  std::vector<std::unique_ptr<ASTUnit>> Units;
  if (tooling::ClangTool(Parsed.getCompilations(), Parsed.getSourcePathList())
          .buildASTs(Units) != 0)
    return 2;
  Options Everything{.Shown = Level::All};
  Everything.Checks.erase(CheckId::UnsafeReassociation);
  Sample Taken;
  for (const std::unique_ptr<ASTUnit> &Unit : Units)
    analyze(Unit->getASTContext(), Everything,
            {.OnDerivation = [&](const Finding &Found, const Derivation &Done,
                                 Site &Here) {
              Taken.consider(Found, Done, Here.terms().pool().semantics(),
                             Unit->getSourceManager());
            }});
  return Taken.conclude();
}
