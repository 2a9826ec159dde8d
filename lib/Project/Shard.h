// A `Shard` is the stored result of one part of a run. `--shard` prints it with
// `serialize`, and `--merge` reads all the parts with `mergeShards`.

#ifndef FOLD_PROJECT_SHARD_H
#define FOLD_PROJECT_SHARD_H

#include "Config/RunOptions.h"
#include "Project/RunResults.h"

namespace fold {

/// Part `Index` of `Count`, from 1.
struct ShardId {
  unsigned Index = 1;
  unsigned Count = 1;
};

/// One machine's part of a run.
struct Shard {
  ShardId Id;
  /// A digest of the files of the whole run, the same in each of its shards.
  std::string Plan;
  RunOptions Asked;
  RunResults Seen;
};

std::string serialize(const Shard &S);

/// Reads a shard of any version.
llvm::Expected<Shard> parseShard(llvm::StringRef Text);

/// Reads \p Files, which must be all the shards of one run, into one.
llvm::Expected<Shard> mergeShards(llvm::ArrayRef<std::string> Files);

} // namespace fold

#endif
