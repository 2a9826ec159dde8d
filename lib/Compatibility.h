#ifndef FOLD_COMPATIBILITY_H
#define FOLD_COMPATIBILITY_H

// What differs between the supported versions of LLVM.

#include "clang/AST/DeclCXX.h"
#include "clang/AST/NestedNameSpecifier.h"
#include "clang/AST/PrettyPrinter.h"
#include "clang/AST/Type.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Casting.h"
#include "llvm/Support/VirtualFileSystem.h"

#if LLVM_VERSION_MAJOR >= 22
#include "clang/Options/Options.h"
#else
#include "clang/Driver/Options.h"
#endif

namespace clang {
class CXXAssumeAttr;
class Expr;
} // namespace clang

namespace fold {

#if LLVM_VERSION_MAJOR >= 22
namespace driver_options = clang::options;
using clang::getDriverOptTable;
#else
namespace driver_options = clang::driver::options;
using clang::driver::getDriverOptTable;
#endif

/// Makes \p Policy print template arguments by value, and not as written.
inline void printCanonicalTypes(clang::PrintingPolicy &Policy) {
#if LLVM_VERSION_MAJOR >= 21
  Policy.PrintAsCanonical = true;
#else
  Policy.PrintCanonicalTypes = true;
#endif
}

/// Whether Clang wraps \p T round another type only to record how it is
/// spelled.
inline bool isImplicitSugar(const clang::Type &T) {
#if LLVM_VERSION_MAJOR >= 22
  return llvm::isa<clang::PredefinedSugarType>(T);
#else
  return llvm::isa<clang::ElaboratedType>(T);
#endif
}

#if LLVM_VERSION_MAJOR >= 22
/// The type before the last `::` of a qualified name, or null.
inline const clang::Type *typeOfQualifier(clang::NestedNameSpecifier Written) {
  return Written.getKind() == clang::NestedNameSpecifier::Kind::Type
             ? Written.getAsType()
             : nullptr;
}
inline const clang::UsingShadowDecl *shadowOf(const clang::UsingType &T) {
  return T.getDecl();
}
/// The innermost namespace alias in a qualifier, or null.
inline const clang::NamespaceAliasDecl *
aliasIn(clang::NestedNameSpecifier Written) {
  while (Written.getKind() == clang::NestedNameSpecifier::Kind::Namespace) {
    const auto [Scope, Prefix] = Written.getAsNamespaceAndPrefix();
    if (const auto *Alias = llvm::dyn_cast<clang::NamespaceAliasDecl>(Scope))
      return Alias;
    Written = Prefix;
  }
  return nullptr;
}
#else
inline const clang::Type *
typeOfQualifier(const clang::NestedNameSpecifier *Written) {
  return Written ? Written->getAsType() : nullptr;
}
inline const clang::UsingShadowDecl *shadowOf(const clang::UsingType &T) {
  return T.getFoundDecl();
}
inline const clang::NamespaceAliasDecl *
aliasIn(const clang::NestedNameSpecifier *Written) {
  while (Written && !Written->getAsNamespaceAlias())
    Written = Written->getPrefix();
  return Written ? Written->getAsNamespaceAlias() : nullptr;
}
#endif

/// A proxy in which `exists` asks `status`, so that overriding that is enough.
class StatusProxyFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;
#if LLVM_VERSION_MAJOR >= 19
  bool exists(const llvm::Twine &Path) override {
    return static_cast<bool>(status(Path));
  }
#endif
};

/// The condition if \p Attribute is `[[assume]]`, and otherwise null. This is a
/// template so that only its caller needs Clang's attributes.
template <typename Attr>
const clang::Expr *assumptionOf(const Attr &Attribute) {
#if LLVM_VERSION_MAJOR >= 19
  if (const auto *Assumed = llvm::dyn_cast<clang::CXXAssumeAttr>(&Attribute))
    return Assumed->getAssumption();
#endif
  return nullptr;
}

/// Owns the options of a diagnostic printer, which it must outlive.
class PrinterOptions {
public:
  clang::DiagnosticOptions *operator->() { return &*Options; }

#if LLVM_VERSION_MAJOR >= 21
  using Argument = clang::DiagnosticOptions &;
  Argument argument() { return *Options; }

private:
  std::unique_ptr<clang::DiagnosticOptions> Options =
      std::make_unique<clang::DiagnosticOptions>();
#else
  using Argument = clang::DiagnosticOptions *;
  Argument argument() { return Options.get(); }

private:
  llvm::IntrusiveRefCntPtr<clang::DiagnosticOptions> Options =
      llvm::makeIntrusiveRefCnt<clang::DiagnosticOptions>();
#endif
};

} // namespace fold

#endif
