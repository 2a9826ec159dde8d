// Turns what the passes have done to a `Body` into edits of its file, which
// keep every comment and leave no blank line behind. See `editsOf`.

#ifndef FOLD_CHECKS_STATEMENTS_EDITS_H
#define FOLD_CHECKS_STATEMENTS_EDITS_H

#include "Checks/Statements/Body.h"

namespace fold::statements {

struct Splice : ByteRange {
  std::string Text;

  bool operator==(const Splice &Other) const {
    return Begin == Other.Begin && End == Other.End && Text == Other.Text;
  }
};

/// In the order of the file. No two touch.
std::vector<Splice> editsOf(Body &Code);

} // namespace fold::statements

#endif
