#include "Checks/Fold/NarrowStore.h"
#include "AST/ChosenTypes.h"
#include "AST/TypeModel.h"
#include "AST/TypeVariants.h"
#include "Checks/CheckContext.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace fold {

std::optional<Type> narrowerStoredType(Site &Here) {
  const auto *Store = Here.at().consumer().as<BinaryOperator>();
  if (!Store || Store->getOpcode() != BO_Assign ||
      Store->getRHS() != Here.at().withWrappers().statement())
    return std::nullopt;
  const ASTContext &Context = Here.terms().context();
  const Expr &Target = *Store->getLHS();
  const std::optional<Type> Stored = modelOf(Target.getType(), Context);
  const Type Own = Here.root()->Value->Ty;
  EnabledWarnings &Warnings = Here.unit().directives().warnings();
  if (!Stored || !Stored->isInteger() || Stored->isBool() || Stored->Signed ||
      !Own.isInteger() || Stored->Width >= Own.Width ||
      Warnings.contain(diag::warn_impcast_integer_precision) ||
      Warnings.contain(diag::warn_impcast_integer_64_32))
    return std::nullopt;
  if (Here.unit().options().Assume.contains(Assumption::OneBuild))
    return Stored;
  ChosenTypes Choices(Here.unit().directives().conditionals(),
                      Store->getExprLoc(), Here.at().owner());
  if (widthFamilyOf(Target, Context) || Choices.choiceBehind(Target))
    return std::nullopt;
  return Stored;
}

} // namespace fold
