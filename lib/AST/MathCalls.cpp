#include "AST/MathCalls.h"
#include "AST/Overloads.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

bool isLibraryName(StringRef Name, const LangOptions &Language) {
  return !Language.NoBuiltin && !Language.NoMathBuiltin &&
         !Language.isNoBuiltinFunc(Name);
}

} // namespace

std::optional<MathFunction>
mathFunctionOf(const CallExpr &Call, const ASTContext &Context, bool ByName) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->getIdentifier() || Call.getNumArgs() > 2 ||
      !Call.getType()->isRealType() ||
      (!ByName && Callee->getBuiltinID() == 0 && !Callee->isInStdNamespace()))
    return std::nullopt;
  StringRef Name = Callee->getName();
  Name.consume_front("__builtin_");
  std::optional<MathFunction> F =
      mathFunctionNamed(Name == "labs" || Name == "llabs" ? "abs" : Name);
  if (!F && (Name.ends_with("f") || Name.ends_with("l")))
    F = mathFunctionNamed(Name.drop_back());
  if (!F || ByName)
    return F;
  if (arityOf(*F) != Call.getNumArgs() ||
      Callee->getNumParams() != Call.getNumArgs() ||
      !isLibraryName(Name, Context.getLangOpts()) ||
      !isLibraryName(nameOf(*F), Context.getLangOpts()))
    return std::nullopt;
  if (const auto *Symbol = Callee->getAttr<AsmLabelAttr>();
      Symbol &&
      !Context.getSourceManager().isInSystemHeader(Symbol->getLocation()))
    return std::nullopt;
  const FunctionDecl *Definition = Callee->getDefinition();
  const FunctionDecl *Source =
      Callee->getBuiltinID() != 0 || Definition ? Definition : Callee;
  if (Source &&
      !Context.getSourceManager().isInSystemHeader(Source->getLocation()))
    return std::nullopt;
  return F;
}

bool isMathOfLibrary(const Decl &D, const SourceManager &Sources) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  return Function && !isa<CXXMethodDecl>(Function) &&
         Sources.isInSystemHeader(D.getLocation()) &&
         !Function->param_empty() &&
         isNumber(Function->getParamDecl(0)->getType()) &&
         !Function->getReturnType()->isPointerType() &&
         !Function->getReturnType()->isVoidType();
}

} // namespace fold
