// Analyses each file with and without the prefilters, and prints the findings
// that only one of the two runs has. It takes the arguments of clang-check.

#include "Checks/Analyze.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/CommonOptionsParser.h"
#include "clang/Tooling/Tooling.h"
#include <set>

using namespace clang;
using namespace fold;

namespace {

std::set<std::string> findings(ASTContext &Context, Level Shown,
                               bool UsePrefilters) {
  std::set<std::string> Result;
  for (const Finding &Next :
       analyze(Context, {.Shown = Shown}, {.UsePrefilters = UsePrefilters})
           .Findings)
    Result.insert(Next.Location.printToString(Context.getSourceManager()) +
                  ": " + Next.Message + " [" + nameOf(Next.Kind).str() + "]");
  return Result;
}

size_t printMissing(const std::set<std::string> &From,
                    const std::set<std::string> &In, const Twine &Label) {
  size_t Count = 0;
  for (const std::string &Line : From)
    if (!In.contains(Line)) {
      llvm::outs() << Label << ": " << Line << '\n';
      ++Count;
    }
  return Count;
}

} // namespace

int main(int Count, const char **Arguments) {
  llvm::cl::OptionCategory Category("options");
  auto Parsed = llvm::ExitOnError()(
      tooling::CommonOptionsParser::create(Count, Arguments, Category));
  std::vector<std::unique_ptr<ASTUnit>> Units;
  if (tooling::ClangTool(Parsed.getCompilations(), Parsed.getSourcePathList())
          .buildASTs(Units) != 0)
    return 2;
  size_t Compared = 0;
  size_t Differing = 0;
  for (const std::unique_ptr<ASTUnit> &Unit : Units)
    for (const Level Shown : AllLevels) {
      const auto With = findings(Unit->getASTContext(), Shown, true);
      const auto Without = findings(Unit->getASTContext(), Shown, false);
      Compared += With.size();
      Differing += printMissing(With, Without, nameOf(Shown) + ", only with");
      Differing +=
          printMissing(Without, With, nameOf(Shown) + ", only without");
    }
  llvm::outs() << Compared << " findings, " << Differing << " differences\n";
  return Differing == 0 ? 0 : 1;
}
