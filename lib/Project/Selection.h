// `selectUnits` turns the files and directories on the command line into the
// units to analyse. The `Selection` can then be narrowed to one shard, or to
// the units that a change affects.

#ifndef FOLD_PROJECT_SELECTION_H
#define FOLD_PROJECT_SELECTION_H

#include "Project/Filter.h"
#include "Project/Shard.h"
#include "Project/UnitJobs.h"

namespace fold {

/// The units that a run analyses.
struct Selection {
  /// In order of file.
  std::vector<Task> Tasks;
  std::set<std::string> Notices;

  /// Tells the files, flags and settings of one run from those of another, on
  /// any machine.
  std::string digest(const Project &P) const;

  /// Keeps every Nth file, with all its units.
  void keepShard(ShardId Id);

  /// Keeps the units that read one of the changed files.
  void keepChanged(const LinesByFile &Changed, const Project &P,
                   const Workers &Pool);
};

/// The units for the paths that the user named, or for the whole project,
/// without those that are excluded. A missing path or a bad `.clang-fold` is an
/// error.
llvm::Expected<Selection> selectUnits(const Project &P, const Filter &Wanted,
                                      const Workers &Pool);

} // namespace fold

#endif
