// Small functions that LLVM has had since version 19. A build with LLVM 18
// includes this header in every file, so that no other file need know.

#ifndef FOLD_BACKPORTS_H
#define FOLD_BACKPORTS_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Error.h"
#include <cerrno>

namespace llvm {

inline Error createStringError(const Twine &Message) {
  return createStringError(inconvertibleErrorCode(), Message);
}

inline std::error_code errnoAsErrorCode() {
  return {errno, std::generic_category()};
}

template <typename Range> auto unique(Range &&Items) {
  return std::unique(adl_begin(Items), adl_end(Items));
}

template <typename Range, typename... Compare>
auto min_element(Range &&Items, Compare... Less) {
  return std::min_element(adl_begin(Items), adl_end(Items), Less...);
}

template <typename Range, typename... Compare>
auto max_element(Range &&Items, Compare... Less) {
  return std::max_element(adl_begin(Items), adl_end(Items), Less...);
}

} // namespace llvm

#endif
