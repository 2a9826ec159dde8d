#include "Config/CheckId.h"

namespace fold {

const CheckInfo &infoOf(CheckId C) {
  static constexpr CheckInfo Table[] = {
#define FOLD_CHECK(Id, Name, From, Maker, Summary) {Name, Summary, Level::From},
#include "Config/Checks.def"
  };
  return Table[static_cast<unsigned>(C)];
}

} // namespace fold
