#ifndef FOLD_PROJECT_SERIALIZE_H
#define FOLD_PROJECT_SERIALIZE_H

#include "llvm/Support/JSON.h"

namespace fold {

/// Parses JSON. Nesting deeper than any of our formats is an error, because the
/// parser would recurse.
llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef Text);

/// The name and version that a stored file starts with.
struct StoredFormat {
  llvm::StringRef Name;
  int64_t Version;

  /// An object that holds the name and the version, for the rest to be added.
  llvm::json::Object header() const;

  /// Parses \p Text, which must be an object in this format and version.
  llvm::Expected<llvm::json::Value> parse(llvm::StringRef Text) const;
};

} // namespace fold

#endif
