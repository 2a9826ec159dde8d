#include "AST/TypeNames.h"
#include "AST/ChosenText.h"

using namespace clang;

namespace fold {

/// Collects all words of a `typedef` or a `using`, and the word after `struct`
/// and its kin. The one after a closing brace may end a `typedef`.
void TypeNames::read(ArrayRef<CodeToken> Code) {
  bool InAlias = false;
  for (const auto [Before, Next] : llvm::zip(Code, llvm::drop_begin(Code))) {
    InAlias = llvm::is_contained({"typedef", "using"}, Before.Text) ||
              (InAlias && !endsClause(Before.Kind));
    const bool EndsType =
        Before.Kind == tok::r_brace && &Next != &Code.back() &&
        llvm::is_contained({tok::semi, tok::comma}, (&Next + 1)->Kind);
    if (Next.Kind == tok::raw_identifier &&
        (InAlias || EndsType ||
         llvm::is_contained({"struct", "class", "union", "enum", "typename"},
                            Before.Text)))
      Written.insert(Next.Text);
  }
}

bool TypeNames::mayInclude(StringRef Name) {
  if (!std::exchange(IsRead, true))
    for (const FileID File : Macros.files())
      if (const ArrayRef<CodeToken> Code = Files.codeOf(File); !Code.empty())
        read(Code);
  const auto MayStandForType = [this](const DefinitionText &Definition) {
    const MacroBody Body = Macros.bodyOf(Definition);
    return Body.Parameters.empty() && !Body.Expansion.empty();
  };
  const UserMacro *Macro = Macros.find(Name);
  const ASTContext &Context = Files.context();
  return Written.contains(Name) || Name.ends_with("_t") ||
         (Macro && llvm::any_of(Macro->Definitions, MayStandForType)) ||
         llvm::any_of(
             Context.getTranslationUnitDecl()->lookup(
                 &Context.Idents.get(Name)),
             [](const NamedDecl *Found) { return isa<TypeDecl>(Found); });
}

} // namespace fold
