#include "Checks/Fold/Contrast.h"
#include "AST/Text.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace fold {
namespace {

/// How many shared bytes are shown on each side of the difference: a few, and
/// more to finish a word.
constexpr size_t LeastMargin = 8;
constexpr size_t MostMargin = 24;

std::string onOneLine(StringRef Text) {
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Text, Words);
  return llvm::join(Words, " ");
}

/// How many bytes to leave out of the text that starts at \p First and has
/// \p Shared bytes in common with another. Only a long word is cut in two.
template <typename Iterator>
size_t omissible(const Iterator &First, size_t Shared) {
  if (Shared <= MostMargin)
    return 0;
  const auto IsBetweenWords = [&First](size_t Cut) {
    return !isInWord(First[Cut - 1]) || !isInWord(First[Cut]);
  };
  for (size_t Cut = Shared - LeastMargin; Cut >= Shared - MostMargin; --Cut)
    if (IsBetweenWords(Cut))
      return Cut;
  for (size_t Cut = Shared - LeastMargin; Cut < Shared; ++Cut)
    if (IsBetweenWords(Cut))
      return Cut;
  size_t Cut = Shared - LeastMargin;
  while (Cut > 0 && !llvm::isASCII(First[Cut]))
    --Cut;
  return Cut;
}

} // namespace

std::string contrast(StringRef Old, StringRef Verb, StringRef New) {
  const std::string A = onOneLine(Old);
  const std::string B = onOneLine(New);
  size_t Head = 0;
  size_t Tail = 0;
  if (abridge(A) != A || abridge(B) != B) {
    const size_t Prefix =
        std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first - A.begin();
    const size_t Suffix = std::mismatch(A.rbegin(), A.rend() - Prefix,
                                        B.rbegin(), B.rend() - Prefix)
                              .first -
                          A.rbegin();
    Head = omissible(A.begin(), Prefix);
    Tail = omissible(A.rbegin(), Suffix);
  }
  const auto Quote = [&](StringRef Text) {
    return (Head == 0 ? "'" : "'...") +
           abridge(Text.drop_front(Head).drop_back(Tail)) +
           (Tail == 0 ? "'" : "...'");
  };
  return Quote(A) + " " + Verb.str() + " " + Quote(B);
}

} // namespace fold
