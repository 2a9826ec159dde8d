// The checks and the levels by name. `CheckId` has one value for each line of
// Checks.def, and `infoOf` gives the rest of that line.

#ifndef FOLD_CONFIG_CHECKID_H
#define FOLD_CONFIG_CHECKID_H

#include "Algebra/EnumSet.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace fold {

/// How much is reported. Each level includes the ones before it.
enum class Level : uint8_t { Bugs, Cleanup, All, Generated };

inline constexpr std::array AllLevels = {Level::Bugs, Level::Cleanup,
                                         Level::All, Level::Generated};

/// What a finding is about.
enum class CheckId : uint8_t {
#define FOLD_CHECK(Id, ...) Id,
#include "Config/Checks.def"
};

inline constexpr std::array AllChecks = {
#define FOLD_CHECK(Id, ...) CheckId::Id,
#include "Config/Checks.def"
};

using CheckSet = EnumSet<CheckId>;

constexpr CheckSet everyCheck() {
  CheckSet Result;
  for (const CheckId C : AllChecks)
    Result.insert(C);
  return Result;
}

struct CheckInfo {
  /// The name that users see, such as "fold-identity".
  llvm::StringRef Name;
  /// What the check finds, in one line.
  llvm::StringRef Summary;
  /// The lowest level at which it reports anything.
  Level From;
};

const CheckInfo &infoOf(CheckId C);

inline llvm::StringRef nameOf(CheckId C) { return infoOf(C).Name; }
inline llvm::StringRef summaryOf(CheckId C) { return infoOf(C).Summary; }

} // namespace fold

#endif
