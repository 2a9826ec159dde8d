#include "Checks/Statements/Launch.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace fold::statements {
namespace {

constexpr unsigned MaxThreads = 1024;
constexpr unsigned MaxThreadsInZ = 64;
constexpr unsigned MaxBlocks = (1U << 31) - 1;
constexpr unsigned MaxBlocksInYOrZ = 65535;

/// A kernel fails to launch with more threads than this. A macro may have
/// another value in another build, so only a literal counts.
unsigned threadsOf(const FunctionDecl &Function) {
  const auto *Bounds = Function.getAttr<CUDALaunchBoundsAttr>();
  const auto *Literal =
      Bounds && Function.hasAttr<CUDAGlobalAttr>()
          ? dyn_cast<IntegerLiteral>(
                Bounds->getMaxThreads()->IgnoreParenImpCasts())
          : nullptr;
  if (!Literal || Literal->getValue().isZero())
    return MaxThreads;
  const SourceManager &Sources = Function.getASTContext().getSourceManager();
  SourceLocation Where = Literal->getLocation();
  while (Sources.isMacroArgExpansion(Where))
    Where = Sources.getImmediateSpellingLoc(Where);
  return Where.isFileID() ? Literal->getValue().getLimitedValue(MaxThreads)
                          : MaxThreads;
}

} // namespace

std::optional<unsigned> boundOfCoordinate(const Expr &E,
                                          const FunctionDecl *Kernel) {
  const auto *Pseudo = dyn_cast<PseudoObjectExpr>(&E);
  const auto *Property =
      Pseudo ? dyn_cast<MSPropertyRefExpr>(Pseudo->getSyntacticForm())
             : nullptr;
  if (!Property)
    return std::nullopt;
  const MSPropertyDecl &Axis = *Property->getPropertyDecl();
  if (!Axis.getLangOpts().CUDA || Axis.getLangOpts().HIP)
    return std::nullopt;
  const StringRef Class = cast<RecordDecl>(Axis.getDeclContext())->getName();
  const unsigned Threads =
      std::min(Kernel ? threadsOf(*Kernel) : MaxThreads,
               Axis.getName() == "z" ? MaxThreadsInZ : MaxThreads);
  const unsigned Blocks = Axis.getName() == "x" ? MaxBlocks : MaxBlocksInYOrZ;
  return llvm::StringSwitch<std::optional<unsigned>>(Class)
      .Case("__cuda_builtin_threadIdx_t", Threads - 1)
      .Case("__cuda_builtin_blockDim_t", Threads)
      .Case("__cuda_builtin_blockIdx_t", Blocks - 1)
      .Case("__cuda_builtin_gridDim_t", Blocks)
      .Default(std::nullopt);
}

} // namespace fold::statements
