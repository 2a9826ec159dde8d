// The manual's page for each check, which the build compiles in. `pageOf` gives
// it to `--explain` and to the reports that carry help.

#ifndef FOLD_REPORT_CHECKPAGES_H
#define FOLD_REPORT_CHECKPAGES_H

#include "Config/CheckId.h"
#include <string>

namespace fold {

/// In Markdown.
llvm::StringRef pageOf(CheckId C);

/// The page without its links, which lead nowhere outside the manual.
std::string standalonePageOf(CheckId C);

/// The first paragraph of the page, as one line.
std::string descriptionOf(CheckId C);

} // namespace fold

#endif
