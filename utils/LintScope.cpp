// A plugin that utils/lint.py loads into clang-tidy. It hides the system
// headers from the checks, as clangd does. Otherwise they walk all of Clang's
// declarations for each file, which takes ten times as long as the rest.

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {

class ScopeSetter : public ASTConsumer {
  void HandleTranslationUnit(ASTContext &Context) override {
    std::vector<Decl *> Ours;
    for (Decl *D : Context.getTranslationUnitDecl()->noload_decls())
      if (D->getLocation().isValid() && !D->isFromASTFile() &&
          !Context.getSourceManager().isInSystemHeader(D->getLocation()))
        Ours.push_back(D);
    Context.setTraversalScope(Ours);
  }
};

class ScopeAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<ScopeSetter>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

const FrontendPluginRegistry::Add<ScopeAction>
    Registration("lint-scope", "Hides system headers from clang-tidy");

} // namespace
