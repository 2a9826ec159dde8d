#include "Project/Composition.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {

static int64_t growthOf(const TextEdit &Edit) {
  return static_cast<int64_t>(Edit.Text.size()) - Edit.Range.Length;
}

TextEdits composeEdits(const TextEdits &First, llvm::StringRef Between,
                       const TextEdits &Second) {
  constexpr int64_t Never = std::numeric_limits<int64_t>::max();
  llvm::ArrayRef<TextEdit> Earlier = First;
  llvm::ArrayRef<TextEdit> Later = Second;
  // Offsets count in `Between`. `Growth` is what the earlier edits that have
  // been passed added to the original.
  int64_t Growth = 0;
  const auto NextEarlier = [&] {
    return Earlier.empty() ? Never : Earlier.front().Range.Offset + Growth;
  };
  const auto NextLater = [&] {
    return Later.empty() ? Never : int64_t{Later.front().Range.Offset};
  };

  // Each run of edits that touch one another becomes one edit.
  TextEdits Result;
  while (!Earlier.empty() || !Later.empty()) {
    const int64_t Begin = std::min(NextEarlier(), NextLater());
    const int64_t OldBegin = Begin - Growth;
    int64_t End = Begin;
    TextEdits Within;
    while (std::min(NextEarlier(), NextLater()) <= End) {
      if (NextEarlier() <= End) {
        const auto Written = static_cast<int64_t>(Earlier.front().Text.size());
        End = std::max(End, NextEarlier() + Written);
        Growth += growthOf(Earlier.front());
        Earlier = Earlier.drop_front();
      } else {
        End = std::max(End, static_cast<int64_t>(Later.front().Range.end()));
        Within.push_back(Later.front());
        Within.back().Range.Offset -= Begin;
        Later = Later.drop_front();
      }
    }
    Result.push_back({{static_cast<unsigned>(OldBegin),
                       static_cast<unsigned>(End - Growth - OldBegin)},
                      applyEdits(Between.slice(Begin, End), Within)});
  }
  return Result;
}

OffsetMap::OffsetMap(const TextEdits &Edits) {
  int64_t Growth = 0;
  for (const TextEdit &Edit : Edits) {
    Parts.push_back({Edit.Range,
                     {static_cast<unsigned>(Edit.Range.Offset + Growth),
                      static_cast<unsigned>(Edit.Text.size())}});
    Growth += growthOf(Edit);
  }
}

unsigned OffsetMap::original(unsigned Offset) const {
  const auto Next = llvm::partition_point(
      Parts, [Offset](const Replaced &R) { return R.New.Offset <= Offset; });
  if (Next == Parts.begin())
    return Offset;
  const Replaced &Last = *std::prev(Next);
  return Offset < Last.New.end() ? Last.Old.Offset
                                 : Last.Old.end() + (Offset - Last.New.end());
}

} // namespace fold
