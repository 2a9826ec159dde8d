// Reads `NOLINT`, `NOLINTNEXTLINE`, `NOLINTBEGIN` and `NOLINTEND` from the text
// of one file. See `Suppressions::covering`.

#ifndef FOLD_CONFIG_NOLINT_H
#define FOLD_CONFIG_NOLINT_H

#include "Config/CheckId.h"
#include <string>
#include <vector>

namespace fold {

/// The `NOLINT` comments of one file, which mean what they mean to clang-tidy.
/// Like clang-tidy, this looks for the words anywhere in the text.
class Suppressions {
public:
  struct Directive {
    /// Where the word stands, and its text with the list of checks.
    size_t Offset = 0;
    std::string Text;
    /// The bytes that it covers.
    size_t Begin = 0;
    size_t End = 0;
    CheckSet Checks;
    /// Its list names our checks, rather than all checks of all tools.
    bool NamesOurs = false;
    bool IsUsed = false;
  };

  explicit Suppressions(llvm::StringRef Text);

  /// The checks that are turned off anywhere from the offset \p First to the
  /// offset \p Last. A comment that turns off one of \p Using counts as used.
  CheckSet covering(size_t First, size_t Last, CheckSet Using);

  /// In the order of what they cover. A `NOLINTBEGIN` without its `NOLINTEND`
  /// covers nothing.
  const std::vector<Directive> &directives() const { return Directives; }

private:
  void index();

  std::vector<Directive> Directives;
  /// For each directive, how many there are up to the last earlier one that
  /// ends later.
  std::vector<size_t> Outlasting;
};

} // namespace fold

#endif
