#include "AST/ChosenNames.h"
#include "AST/Conditionals.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
bool TextScope::contains(SourceLocation Where,
                         const SourceManager &Sources) const {
  // A file may be included in the middle of a class or a block.
  while (Where.isValid()) {
    const auto [File, Offset] = Sources.getDecomposedExpansionLoc(Where);
    if (Sources.getBufferData(File).begin() == Buffer && Begin <= Offset &&
        Offset <= End)
      return true;
    Where = Sources.getIncludeLoc(File);
  }
  return false;
}

SmallVector<Rival> ChosenNames::rivalsOf(StringRef Name, SourceLocation Use) {
  SmallVector<Rival> Result;
  if (Name.empty() || !Branches.exist())
    return Result;
  readAllOnce();
  if (const auto Found = ByName.find(Name); Found != ByName.end())
    llvm::append_range(Result, Found->second);
  for (const Pasted &Next : OfPastedNames)
    if (mayBePastedFrom(Name, Next.Fragments))
      Result.push_back(Next);
  for (const auto &[Callee, Statement] : InCalls.lookup(Name))
    for (const Rival &Type : ByName.lookup(Callee))
      Result.push_back({Statement.Where, Statement.Scope, Type.Choice});
  llvm::erase_if(Result, [&](const Rival &Next) {
    return !Branches.choose(Next.Choice, Use);
  });
  return Result;
}

bool ChosenNames::mayDeclareInPlaceOf(StringRef Name, SourceLocation Use) {
  readAllOnce();
  const auto Found = ByName.find(Name);
  return Found != ByName.end() &&
         llvm::any_of(Found->second, [&](const Rival &Next) {
           return !Next.Scope && !Next.OnlyCustomises &&
                  !Text.isPaste(Next.Choice) &&
                  Branches.choose(Next.Choice, Use);
         });
}

bool ChosenNames::mayEndScopeOf(SourceLocation Declared, SourceLocation Use) {
  if (!Branches.exist())
    return false;
  readAllOnce();
  const SourceManager &Sources = Files.context().getSourceManager();
  return llvm::any_of(Closings, [&](const Rival &Brace) {
    return Brace.Scope->contains(Declared, Sources) &&
           Sources.isBeforeInTranslationUnit(Brace.Where,
                                             Sources.getExpansionLoc(Use)) &&
           Branches.choose(Brace.Choice, Use);
  });
}

bool ChosenNames::mayRegroup(SourceLocation From, SourceLocation Use) {
  if (!Branches.exist())
    return false;
  readAllOnce();
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto [File, Begin] = Sources.getDecomposedExpansionLoc(From);
  const TextScope Before{
      {Begin, Sources.getFileOffset(Sources.getExpansionLoc(Use))},
      Sources.getBufferData(File).begin()};
  return llvm::any_of(Regroupings, [&](const Rival &Next) {
    return Before.contains(Next.Where, Sources) &&
           Branches.choose(Next.Choice, Use);
  });
}

SmallVector<Rival> ChosenNames::rivalsOfAnyName(SourceLocation Use) {
  SmallVector<Rival> Result;
  if (!Branches.exist() || !Files.context().getLangOpts().CPlusPlus)
    return Result;
  readAllOnce();
  llvm::copy_if(OfAnyName, std::back_inserter(Result), [&](const Rival &Next) {
    return Branches.choose(Next.Choice, Use);
  });
  // The namespace of a using-directive may be a chosen alias.
  const auto IsChosen = [&](StringRef Word) {
    return llvm::any_of(ByName.lookup(Word), [&](const Rival &Alias) {
      return !Alias.OnlyCustomises && Branches.choose(Alias.Choice, Use);
    });
  };
  for (const UsingDirectives::Nomination &Next : Nominations.all())
    if (Next.IsOfEnumeration || llvm::any_of(Next.Words, IsChosen))
      Result.push_back({Next.Where, Next.Scope, {}});
  return Result;
}

} // namespace fold
