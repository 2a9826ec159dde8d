// Asks the build's GCC or Clang for its target, its include directories and its
// predefined macros. A compilation database may come from anyone, so
// `CompilerQuery::factsFor` runs only programs that the user trusts, and only
// with flags that cannot make them load or run anything.

#ifndef FOLD_COMPILE_COMPILERQUERY_H
#define FOLD_COMPILE_COMPILERQUERY_H

#include "Compile/Command.h"
#include <set>

namespace fold {

class CompilerQuery {
public:
  /// \p AllowedGlobs name further compilers that may be run. Nothing in the
  /// directories \p Untrusted is run unless they name it.
  CompilerQuery(std::vector<std::string> AllowedGlobs,
                std::vector<std::string> Untrusted)
      : AllowedGlobs(std::move(AllowedGlobs)), Untrusted(std::move(Untrusted)) {
  }

  /// Nothing if the compiler of \p Adapted, a command that runs in \p
  /// Directory, cannot or may not be asked. Each question is put only once.
  std::optional<CompilerFacts> factsFor(const Command &Adapted,
                                        llvm::StringRef Directory);

  /// Why compilers that exist gave no answer.
  const std::set<std::string> &notices() const { return Notices; }

private:
  bool mayRun(llvm::StringRef Program) const;
  std::optional<CompilerFacts> ask(llvm::ArrayRef<std::string> Question);

  std::vector<std::string> AllowedGlobs;
  std::vector<std::string> Untrusted;
  std::map<std::vector<std::string>, std::optional<CompilerFacts>> Answers;
  std::set<std::string> Notices;
};

} // namespace fold

#endif
