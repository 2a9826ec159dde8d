// A macro may copy its argument to several places, each with a context of its
// own. `ArgumentCopies` lets an edit through once all of them have chosen it.

#ifndef FOLD_CHECKS_FOLD_ARGUMENTCOPIES_H
#define FOLD_CHECKS_FOLD_ARGUMENTCOPIES_H

#include "Checks/Collector.h"
#include <map>
#include <set>

namespace fold {

class ArgumentCopies {
public:
  /// Records that one copy would be edited as \p Proposed says, at the level
  /// \p Wanted. True if it is the last of \p Count that agree.
  bool agreeOn(const Simplification &Proposed, Level Wanted, unsigned Count,
               const clang::ASTContext &Context);

private:
  /// The level, the bytes that are replaced, and their new text.
  using Proposal =
      std::tuple<Level, clang::FileID, unsigned, unsigned, std::string>;
  /// The operators of the copies that made each proposal.
  std::map<Proposal, std::set<clang::SourceLocation>> Supporters;
};

} // namespace fold

#endif
