// Keeps the result of each unit from one run to the next. `Cache::find` gives
// a result only if every lookup that its unit made still has the same outcome.
// Nothing here fails: a damaged entry or an unwritable folder only costs time.

#ifndef FOLD_PROJECT_CACHE_H
#define FOLD_PROJECT_CACHE_H

#include "Project/Lookups.h"
#include "llvm/ADT/ArrayRef.h"

namespace fold {

class Cache {
public:
  explicit Cache(llvm::StringRef Directory);

  /// `clang-fold` in the user's cache folder, if the user has one.
  static std::optional<std::string> defaultDirectory();

  /// The name of the entry for the job that \p Parts describe. It also depends
  /// on this very program, and on the environment variables that Clang reads.
  std::string keyOf(llvm::ArrayRef<std::string> Parts) const;

  std::optional<std::string> find(llvm::StringRef Key);
  void store(llvm::StringRef Key, const Lookups &Made, llvm::StringRef Result);

  /// If anything was stored, removes the entries that are old or too many.
  void prune() const;

  /// How often `find` has succeeded.
  size_t hits() const { return Hits; }

private:
  std::string pathOf(llvm::StringRef Key) const;
  bool stillHold(const Lookups &Made);

  std::string Directory;
  /// What all keys of this run have in common.
  std::string Salt;
  /// The outcomes found in this run. Units share most of their headers.
  Lookups Outcomes;
  size_t Hits = 0;
  bool HasStored = false;
};

} // namespace fold

#endif
