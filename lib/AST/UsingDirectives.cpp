#include "AST/UsingDirectives.h"
#include "AST/ClauseShape.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold {

/// Whether \p Next is `using` or `namespace`, or a macro that may give one.
bool UsingDirectives::mayGiveKeyword(const RawToken &Next) {
  static constexpr StringRef Keywords[] = {"using", "namespace"};
  if (Next.Kind != tok::raw_identifier || !Macros.find(Next.Text))
    return llvm::is_contained(Keywords, Next.Text);
  const auto [Entry, IsNew] = GivesKeyword.try_emplace(Next.Text);
  if (IsNew)
    Entry->second = Macros.mayExpandTo(Next.Text, Keywords);
  return Entry->second;
}

/// \p Clause, followed by every definition of each macro that it leads to.
SmallVector<RawToken>
UsingDirectives::withExpansions(ArrayRef<RawToken> Clause) {
  SmallVector<RawToken> Result(Clause);
  for (const StringRef Word : wordsOf(Clause))
    for (const StringRef Macro : Macros.macrosBehind(Word))
      for (const DefinitionText &Definition : Macros.find(Macro)->Definitions)
        llvm::append_range(Result, Macros.bodyOf(Definition).Expansion);
  return Result;
}

void UsingDirectives::read(ArrayRef<RawToken> Clause, SourceLocation Where,
                           const TextScope *Scope) {
  if (llvm::none_of(Clause, [this](RawToken T) { return mayGiveKeyword(T); }))
    return;
  const SmallVector<RawToken> Tokens = withExpansions(Clause);
  SmallVector<StringRef> Words = wordsOf(Tokens);
  llvm::erase(Words, "using");
  llvm::erase(Words, "namespace");
  const bool OfNamespace = hasWord(Tokens, "namespace");
  if (bringsInNames(Tokens) || (OfNamespace && hasWord(Tokens, "using")))
    Nominations.push_back({Where, Scope, Words, hasWord(Tokens, "enum")});
  if (!OfNamespace || !hasWord(Tokens, "="))
    return;
  // Where a macro has a part in it, any word may be the alias.
  const bool IsPlain = Tokens.size() == Clause.size();
  const auto IsEqual = [](const RawToken &T) { return T.Kind == tok::equal; };
  for (const StringRef Alias :
       IsPlain ? wordsOf(Clause.take_until(IsEqual)) : Words)
    llvm::append_range(Aliases[Alias], Words);
}

void UsingDirectives::finish() {
  for (Nomination &Next : Nominations) {
    llvm::SmallSetVector<StringRef, 8> Words(Next.Words.begin(),
                                             Next.Words.end());
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (size_t Index = 0; Index < Words.size(); ++Index)
      for (const StringRef Word : Aliases.lookup(Words[Index]))
        Words.insert(Word);
    Next.Words.assign(Words.begin(), Words.end());
  }
}

} // namespace fold
