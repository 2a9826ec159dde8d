// Relates a text to its edited form. `composeEdits` joins two rounds of edits
// into one, and `OffsetMap` leads from a place in the edited text back to the
// original.

#ifndef FOLD_PROJECT_COMPOSITION_H
#define FOLD_PROJECT_COMPOSITION_H

#include "Report/SourceFile.h"

namespace fold {

/// Edits to the original text that have the effect of \p First and then of \p
/// Second. \p Between is the text after \p First, which \p Second refers to.
TextEdits composeEdits(const TextEdits &First, llvm::StringRef Between,
                       const TextEdits &Second);

class OffsetMap {
public:
  OffsetMap() = default;
  explicit OffsetMap(const TextEdits &Edits);

  /// Where the byte at \p Offset of the edited text stood before. A byte that
  /// an edit wrote is given the start of that edit.
  unsigned original(unsigned Offset) const;

private:
  struct Replaced {
    Span Old;
    Span New;
  };
  std::vector<Replaced> Parts;
};

} // namespace fold

#endif
