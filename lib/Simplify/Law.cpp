#include "Simplify/Law.h"

namespace fold {

llvm::StringRef nameOf(Law L) {
  static constexpr llvm::StringLiteral Names[] = {
#define FOLD_LAW(Enumerator, Name) Name,
#include "Simplify/Laws.def"
  };
  return Names[static_cast<size_t>(L)];
}

llvm::SmallVector<llvm::StringRef, 2> namesOf(Laws Set) {
  llvm::SmallVector<llvm::StringRef, 2> Names;
  for (const Law L : AllLaws)
    if (Set.contains(L))
      Names.push_back(nameOf(L));
  return Names;
}

} // namespace fold
