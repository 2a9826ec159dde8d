// The formats that `--format` names. `formatNamed` finds one, and its `Print`
// writes a report. A new format is one file here and one row in Format.cpp.

#ifndef FOLD_REPORT_FORMAT_H
#define FOLD_REPORT_FORMAT_H

#include "Report/Report.h"

namespace fold {

struct ReportFormat {
  llvm::StringRef Name;
  void (*Print)(const Report &, llvm::raw_ostream &);
};

llvm::Expected<ReportFormat> formatNamed(llvm::StringRef Name);

} // namespace fold

#endif
