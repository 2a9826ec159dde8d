#include "AST/LibraryHooks.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// The functions, other than operators, from whose results the standard library
/// takes a type.
constexpr StringRef HookNames[] = {"begin", "end", "rbegin",   "rend",
                                   "size",  "get", "iter_move"};

} // namespace

SmallVector<const NamedDecl *> hooksFor(const TagDecl &Type) {
  const ASTContext &Context = Type.getASTContext();
  const DeclContext *Scope = Type.getEnclosingNamespaceContext();
  while (Scope->isInlineNamespace())
    Scope = Scope->getParent()->getEnclosingNamespaceContext();
  SmallVector<const NamedDecl *> Result;
  const auto Collect = [&](DeclarationName Name) {
    for (const NamedDecl *Found : Scope->lookup(Name))
      if (Found->getUnderlyingDecl()->getAsFunction() &&
          !Found->getUnderlyingDecl()->isImplicit() &&
          !Context.getSourceManager().isInSystemHeader(Found->getLocation()))
        Result.push_back(Found);
  };
  for (const StringRef Name : HookNames)
    Collect(&Context.Idents.get(Name));
  for (int Kind = OO_None + 1; Kind < NUM_OVERLOADED_OPERATORS; ++Kind)
    Collect(Context.DeclarationNames.getCXXOperatorName(
        static_cast<OverloadedOperatorKind>(Kind)));
  return Result;
}

bool mayDeclareHook(ArrayRef<RawToken> Clause) {
  return std::adjacent_find(Clause.begin(), Clause.end(),
                            [](RawToken Name, RawToken Next) {
                              return Name.Text == "operator" ||
                                     (Next.Kind == tok::l_paren &&
                                      llvm::is_contained(HookNames, Name.Text));
                            }) != Clause.end();
}

} // namespace fold
