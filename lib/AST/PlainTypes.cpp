#include "AST/PlainTypes.h"
#include "AST/MacroView.h"
#include "AST/TypeSources.h"
#include "AST/TypeVariants.h"
#include "AST/Walk.h"
#include "Compatibility.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// Whether the library's typedef \p Name has one sign on every target, and
/// either one width or that of pointers.
bool isWellKnown(StringRef Name) {
  return isExactWidthName(Name) ||
         llvm::is_contained({"size_t", "ssize_t", "ptrdiff_t", "intptr_t",
                             "uintptr_t", "size_type"},
                            Name);
}

bool isPlain(QualType T, const ASTContext &Context) {
  // The type of a member is examined where the member is named.
  for (; !T.isNull() && !T->isRecordType(); T = nextLayerOf(*T)) {
    if (const auto *Named = dyn_cast<TypedefType>(T.getTypePtr())) {
      const TypedefNameDecl &Name = *Named->getDecl();
      if (Context.getSourceManager().isInSystemHeader(Name.getLocation()))
        return Context.getLangOpts().OpenCL || isWellKnown(Name.getName());
    } else if (isa<BuiltinType>(*T)) {
      return !T->isWideCharType();
    } else if (!isa<PointerType, ReferenceType, ArrayType, FunctionType,
                    VectorType, MatrixType, ParenType, AdjustedType, UsingType>(
                   *T) &&
               !isImplicitSugar(*T)) {
      return false;
    }
  }
  return true;
}

} // namespace

bool isPlainlyTyped(const Expr &Operand, const ASTContext &Context) {
  return !anyTypingPart(Operand, [&Context](const Expr &Part) {
    return isFromLibraryMacro(Part.getExprLoc(), Context.getSourceManager()) ||
           (!isa_and_present<EnumConstantDecl>(declarationNamedBy(Part)) &&
            !isPlain(Part.getType(), Context));
  });
}

} // namespace fold
