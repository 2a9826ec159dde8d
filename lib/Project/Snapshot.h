// A `Snapshot` keeps the meaning and the warnings of one parse, with every
// place led back to the unedited text. `differencesFrom` compares two of them.

#ifndef FOLD_PROJECT_SNAPSHOT_H
#define FOLD_PROJECT_SNAPSHOT_H

#include "Project/Composition.h"
#include "Project/Trial.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/StringSaver.h"
#include <set>

namespace fold {

struct Trait;

/// A part of an unedited file. It includes the place just past its end, where
/// text that a fix appends is led back to.
struct Stretch {
  llvm::StringRef Path;
  Span Range;

  bool holds(llvm::StringRef File, unsigned Offset) const {
    return Range.Offset <= Offset && Offset <= Range.end() && File == Path;
  }
  bool operator==(const Stretch &) const = default;
  bool operator<(const Stretch &Other) const {
    return std::tie(Range, Path) < std::tie(Other.Range, Other.Path);
  }
};

struct Difference {
  Harm What;
  /// The rewritten code or the definition that shows it, if there is one.
  std::optional<Stretch> Within;
};

class Snapshot {
public:
  /// For a parse in which \p Made, some of the edits of \p Fixes, are made.
  Snapshot(const TrialFixes &Fixes,
           const std::map<std::string, TextEdits> &Made, bool CountWarnings);

  /// Call this before the parse. It turns on the command's own warnings, and
  /// keeps them from being printed or from failing the parse.
  void listen(clang::CompilerInstance &CI);

  /// Call this after the parse.
  void record(clang::CompilerInstance &CI);

  /// The changes of meaning or, if there are none, the new warnings.
  std::vector<Difference> differencesFrom(const Snapshot &Old) const;

private:
  class Listener;

  /// A file that has fixes. Each list is in order and without overlaps.
  struct EditedFile {
    OffsetMap Offsets;
    std::vector<Span> Regions;
    std::vector<Span> StatementRegions;
    std::vector<Span> Definitions;
  };
  struct Place {
    llvm::StringRef Path;
    unsigned Offset = 0;
  };
  struct Warning {
    clang::SourceLocation Location;
    std::string Flag;
    std::string Message;
    Place Where;
  };
  /// The offset, the file, the instantiation and the text of a trait. All the
  /// traits of a rewritten region have the offset of its start.
  using Key =
      std::tuple<unsigned, llvm::StringRef, llvm::StringRef, llvm::StringRef>;
  /// How often a trait occurs, and how often it may after an edit.
  struct Tally {
    unsigned Count = 0;
    unsigned Least = 0;
    bool MayRise = false;
    unsigned Line = 0;
  };

  Place placeOf(clang::SourceLocation Location, clang::CompilerInstance &CI);
  std::optional<Stretch> find(std::vector<Span> EditedFile::*List,
                              Place Where) const;
  void add(const Trait &T, clang::CompilerInstance &CI);
  std::vector<Difference> changesOfMeaning(const Snapshot &Old) const;
  std::vector<Difference> newWarnings(const Snapshot &Old) const;

  bool CountWarnings;
  /// The keys point into the `TrialFixes`.
  std::map<llvm::StringRef, EditedFile> Edited;
  llvm::BumpPtrAllocator Storage;
  llvm::UniqueStringSaver Texts{Storage};
  llvm::DenseMap<clang::FileID, llvm::StringRef> Paths;
  std::map<Key, Tally> Traits;
  llvm::DenseSet<llvm::StringRef> Instances;
  std::vector<Warning> Warnings;
};

} // namespace fold

#endif
