#include "Checks/Fold/ArgumentCopies.h"
#include "AST/MacroArguments.h"

namespace fold {

bool ArgumentCopies::agreeOn(const Simplification &Proposed, Level Wanted,
                             unsigned Count, const clang::ASTContext &Context) {
  // A bug is reported for each copy, and one edit cannot answer them all.
  if (!Proposed.Edit || !Proposed.Folded.empty())
    return false;
  const auto &[Replaced, Text] = *Proposed.Edit;
  const std::string Result =
      (textOf({Replaced.File, Proposed.Whole.Begin, Replaced.Begin}, Context) +
       Text +
       textOf({Replaced.File, Replaced.End, Proposed.Whole.End}, Context))
          .str();
  if (splitsArgument(Result, Context.getLangOpts()))
    return false;
  std::set<clang::SourceLocation> &Copies =
      Supporters[{Wanted, Replaced.File, Replaced.Begin, Replaced.End, Text}];
  return Copies.insert(Proposed.Root->getExprLoc()).second &&
         Copies.size() == Count;
}

} // namespace fold
