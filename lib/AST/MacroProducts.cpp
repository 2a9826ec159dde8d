#include "AST/MacroProducts.h"
#include "AST/ClauseShape.h"
#include "AST/Declarators.h"

using namespace clang;

namespace fold {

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

MacroProduct MacroProducts::ofAll(ArrayRef<StringRef> Invoked) {
  MacroProduct Result;
  for (const StringRef Macro : Invoked) {
    const MacroProduct &Next = of(Macro);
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
