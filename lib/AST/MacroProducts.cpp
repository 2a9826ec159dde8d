#include "AST/MacroProducts.h"
#include "AST/ClauseShape.h"
#include "AST/Declarators.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold {

bool mayBePastedFrom(StringRef Name, ArrayRef<StringRef> Fragments) {
  const auto Begins = [Name](StringRef Part) { return Name.starts_with(Part); };
  const auto Ends = [Name](StringRef Part) { return Name.ends_with(Part); };
  return llvm::any_of(Fragments, Begins) &&
         (isDigit(Name.back()) || llvm::any_of(Fragments, Ends));
}

const MacroProduct &MacroProducts::of(StringRef Macro) {
  const auto [Entry, IsNew] = Known.try_emplace(Macro);
  MacroProduct &Result = Entry->second;
  if (!IsNew)
    return Result;
  SmallVector<StringRef> Words;
  bool Pastes = false;
  for (const StringRef Name : Macros.macrosBehind(Macro))
    for (const DefinitionText &Definition : Macros.find(Name)->Definitions) {
      const MacroBody Body = Macros.bodyOf(Definition);
      Result.IsUnbalanced |= isUnbalanced(Body.Expansion);
      Result.BeginsLambda |= mayBeginLambda(Body.Expansion);
      if (keepsNamesIn(Body.Expansion))
        continue;
      // A lone word may be the name that a declaration round the macro
      // declares.
      if (Body.Expansion.size() == 1 && Body.Parameters.empty())
        llvm::append_range(Result.Names, wordsOf(Body.Expansion));
      Pastes |= Body.pastes();
      llvm::append_range(Words, wordsOf(Body.Expansion));
      Result.DeclaresArguments |= passesTextOn(Body);
      Result.OpensNamespace |= hasWord(Body.Expansion, "namespace");
      for (const Declarator &Next :
           declaratorsIn(Body.Expansion, Macros, Types, Context))
        if (!llvm::is_contained(Body.Parameters, Next.Name))
          Result.Names.push_back(Next.Name);
        else
          Result.DeclaresArguments = true;
    }
  if (Pastes)
    llvm::append_range(Result.Fragments, Words);
  return Result;
}

/// The macros whose names may be joined from two or more of \p Fragments.
SmallVector<StringRef>
MacroProducts::pastedFrom(ArrayRef<StringRef> Fragments) {
  if (SortedNames.empty()) {
    SortedNames = Macros.names();
    llvm::sort(SortedNames);
  }
  SmallVector<StringRef> Result;
  for (const StringRef First :
       llvm::SetVector<StringRef>(Fragments.begin(), Fragments.end()))
    for (auto Name = llvm::upper_bound(SortedNames, First);
         Name != SortedNames.end() && Name->starts_with(First); ++Name)
      if (mayBePastedFrom(*Name, Fragments))
        Result.push_back(*Name);
  return Result;
}

MacroProduct MacroProducts::ofAll(ArrayRef<StringRef> Invoked,
                                  ArrayRef<RawToken> Clause) {
  MacroProduct Result;
  llvm::SmallSetVector<StringRef, 8> All(Invoked.begin(), Invoked.end());
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Index = 0; Index < All.size(); ++Index) {
    const MacroProduct &Next = of(All[Index]);
    if (!Next.Fragments.empty()) {
      SmallVector<StringRef> Fragments = wordsOf(Clause);
      llvm::append_range(Fragments, Next.Fragments);
      for (const StringRef Macro : pastedFrom(Fragments))
        All.insert(Macro);
    }
    llvm::append_range(Result.Names, Next.Names);
    llvm::append_range(Result.Fragments, Next.Fragments);
    Result.DeclaresArguments |= Next.DeclaresArguments;
    Result.OpensNamespace |= Next.OpensNamespace;
    Result.IsUnbalanced |= Next.IsUnbalanced;
    Result.BeginsLambda |= Next.BeginsLambda;
  }
  return Result;
}

} // namespace fold
