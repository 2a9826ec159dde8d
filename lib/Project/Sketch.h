// Arduino compiles copies of a sketch's files, which it writes to `sketch/` in
// its build directory with `#line` directives. `pointAtSketch` moves findings
// from those copies to the files that the user edits.

#ifndef FOLD_PROJECT_SKETCH_H
#define FOLD_PROJECT_SKETCH_H

#include "Project/ProjectTree.h"
#include "Project/RunResults.h"

namespace clang {
class SourceManager;
} // namespace clang

namespace fold {

/// \p Result is that of the one unit whose files \p Sources holds. A finding
/// stays in the copy if its line has changed since the copy was made. No fix is
/// kept: an edit to the sketch could not be checked without Arduino's build.
void pointAtSketch(RunResults &Result, const clang::SourceManager &Sources,
                   const ProjectTree &P);

} // namespace fold

#endif
