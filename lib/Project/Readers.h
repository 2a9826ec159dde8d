// Before a file is edited, every unit that reads it must agree. `Readers` finds
// those units, and `Readers::consult` withholds the fixes that lack their
// agreement.

#ifndef FOLD_PROJECT_READERS_H
#define FOLD_PROJECT_READERS_H

#include "Project/UnitJobs.h"
#include "Report/Report.h"

namespace fold {

/// The text of each file that earlier rounds of fixes edited, by its name.
using EditedTexts = std::map<std::string, std::string>;

/// A unit, and the files with fixes that it reads.
struct Reader {
  Unit What;
  std::set<std::string> Files;
  /// It could not be analysed.
  bool Failed = false;
};

class Readers {
public:
  Readers(RunResults &Seen, const Project &P, const Workers &Pool)
      : Seen(Seen), P(P), Pool(Pool) {}

  /// Finds the readers of the files that have fixes in \p Round, and withholds
  /// each fix that one of them disputes. Once anything is \p Edited, the votes
  /// of the first analysis are out of date, and all readers are asked anew.
  void consult(Report &Round, const EditedTexts &Edited);

  llvm::ArrayRef<Reader> all() const { return All; }

  /// Whether the first analysis lacks the full vote of \p R: it was excluded or
  /// not asked for, or it passed over one of its files as a system header.
  bool isWitness(const Reader &R) const;

  /// Those of \p Edited that \p R reads.
  Overlay overlayFor(const Reader &R, const EditedTexts &Edited) const;

private:
  bool isShared(const std::string &Name) const;
  void withholdForbidden(Report &Round) const;
  std::vector<Unit> everyUnit() const;
  void findReadersOf(llvm::ArrayRef<std::string> Names);
  void add(Unit U, const std::string &Name);
  RunResults takeVotes(llvm::ArrayRef<std::string> Names,
                       const EditedTexts &Edited) const;
  void withholdReadBy(const Reader &R, const Failure &F, Report &Round) const;

  RunResults &Seen;
  const Project &P;
  const Workers &Pool;
  std::vector<Reader> All;
  /// For each main file, directory and command, its position in `All`.
  std::map<std::tuple<std::string, std::string, std::vector<std::string>>,
           size_t>
      Positions;
  /// The files whose readers are in `All`.
  std::set<std::string> Searched;
};

/// The names of the files in which \p Found has a fix, in order.
std::vector<std::string> filesWithFixes(const Report &Found);

void withholdFile(llvm::StringRef Name, llvm::StringRef Reason, Report &Found);

} // namespace fold

#endif
