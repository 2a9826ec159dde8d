// Wraps an expression from the command line in a function that Clang can parse.
// `ExpressionProgram::create` finds out which names need a declaration, and
// `analyse` then gives the findings in the expression or in any rewrite of it.

#ifndef FOLD_PROJECT_EXPRESSIONPROGRAM_H
#define FOLD_PROJECT_EXPRESSIONPROGRAM_H

#include "Checks/Fold/Account.h"
#include "Compile/Frontend.h"
#include "Report/Diagnostic.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace fold {

/// Something more than the user has said, tried to see what it would allow.
struct Supposition {
  std::vector<std::string> Conditions;
  Assumptions Assumed;
};

struct ExpressionFindings {
  /// Their offsets count from the start of the expression.
  std::vector<Diagnostic> Findings;
  std::vector<Account> Accounts;
  /// An input on which a fix would be wrong without the supposition.
  std::optional<std::string> Failure;
  /// Why a part was not simplified.
  std::vector<std::string> Notices;
};

/// The tokens of \p Text, without its comments.
std::vector<llvm::StringRef> tokensOf(const std::string &Text);

/// This calls `compile`, so it is for a process that ends soon after.
class ExpressionProgram {
public:
  static llvm::Expected<ExpressionProgram> create(ExpressionQuery Query,
                                                  const RunOptions &Asked);

  /// An error holds Clang's messages, with places in the user's own arguments.
  llvm::Expected<ExpressionFindings>
  analyse(const std::string &Expression, const Supposition &Also = {}) const;

  const Options &options() const { return Opts; }

private:
  /// The program's text, and where its parts start.
  struct Listing {
    std::string Text;
    size_t Supposed = 0;
    size_t Expression = 0;
  };

  ExpressionProgram() = default;
  void declareNames(clang::CompilerInstance &Compiler);
  Listing list(llvm::StringRef Expression, const Supposition &Also,
               bool NamesArguments) const;
  Compilation parse(const std::string &Text,
                    llvm::function_ref<void(clang::CompilerInstance &)> Inspect,
                    Doubts *Doubted = nullptr) const;

  ExpressionQuery Query;
  RunOptions Asked;
  Options Opts;
  Unit Command;
  /// For the names that neither the user nor a standard header declares.
  std::string Functions;
  std::vector<std::string> Parameters;
};

} // namespace fold

#endif
