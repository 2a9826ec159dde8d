#include "AST/FloatingPragmas.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// The word that names each pragma, and the one that must stand before it.
constexpr std::pair<StringRef, StringRef> Spellings[] = {
    {"FENV_ACCESS", ""}, {"FENV_ROUND", ""},  {"FP_CONTRACT", ""},
    {"fenv_access", ""}, {"fp_contract", ""}, {"float_control", ""},
    {"fp", "clang"},     {"optimize", "GCC"}};

SmallVector<unsigned> offsetsOfPragmas(StringRef Text) {
  SmallVector<unsigned> Result;
  for (const auto &[Word, Before] : Spellings)
    for (size_t At = Text.find(Word); At != StringRef::npos;
         At = Text.find(Word, At + 1))
      // Quotes, line splices and comments may stand between the two.
      if (const StringRef Head = Text.take_front(At).rtrim(" \t\r\n\\\"");
          Head.ends_with(Before) ||
          (Head.ends_with("*/") &&
           Head.take_front(Head.rfind("/*")).rtrim().ends_with(Before)))
        Result.push_back(At);
  return Result;
}

} // namespace

ArrayRef<FloatingPragmas::Mention> FloatingPragmas::mentions() {
  if (Mentions)
    return *Mentions;
  Mentions.emplace();
  const SourceManager &Sources = Files.context().getSourceManager();
  for (const FileID File : Branches.macros().files())
    for (const unsigned At : offsetsOfPragmas(Sources.getBufferData(File))) {
      const FileOutline &Outline = Files.of(File);
      const ArrayRef<Directive> Round = Outline.directivesIn({At, At + 1});
      if (Outline.commentsIn({At, At + 1}).empty())
        Mentions->push_back(
            {Sources.getComposedLoc(File, At),
             !Round.empty() && Round.front().word(0) == "pragma"});
    }
  return *Mentions;
}

bool FloatingPragmas::mayDifferAt(SourceLocation Use, bool IsOneBuild) {
  const bool IsForGcc =
      !Files.context().Idents.get("__clang__").hasMacroDefinition();
  if (IsOneBuild && !IsForGcc)
    return false;
  return llvm::any_of(mentions(), [&](const Mention &Next) {
    return IsForGcc || (Next.IsDirective ? Branches.choose(Next.Where, Use)
                                         : Branches.exist());
  });
}

} // namespace fold
