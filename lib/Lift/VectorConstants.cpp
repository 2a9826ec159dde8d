#include "Lift/VectorConstants.h"
#include "AST/TypeModel.h"

using namespace clang;

namespace fold {
namespace {

constexpr unsigned MaxNesting = 32;

class LaneReader {
public:
  LaneReader(const ASTContext &Context,
             llvm::function_ref<std::optional<Scalar>(const Expr &)> ScalarOf)
      : Context(Context), ScalarOf(ScalarOf) {}

  /// The lanes of a vector, or a scalar as one lane, in the type of \p E.
  std::optional<Value> read(const Expr &E, unsigned Depth) {
    const std::optional<fold::Type> Ty = modelOf(E.getType(), Context);
    if (!Ty || Depth > MaxNesting || E.isValueDependent())
      return std::nullopt;
    std::optional<Value> Lanes = readUnconverted(E, *Ty, Depth + 1);
    if (!Lanes || Lanes->size() != std::max<size_t>(Ty->Lanes, 1))
      return std::nullopt;
    for (Scalar &Lane : *Lanes) {
      const std::optional<Scalar> Converted =
          convertScalar(Lane, Ty->element());
      if (!Converted || !Converted->isFinite())
        return std::nullopt;
      Lane = *Converted;
    }
    return Lanes;
  }

private:
  std::optional<Value> readUnconverted(const Expr &E, fold::Type Ty,
                                       unsigned Depth) {
    if (!Ty.isVector() && !isa<ExtVectorElementExpr>(E)) {
      const std::optional<Scalar> Element = ScalarOf(E);
      return Element ? std::optional(Value{*Element}) : std::nullopt;
    }
    if (E.getBeginLoc().isMacroID() || E.getEndLoc().isMacroID())
      return isa<CastExpr>(E) && !isa<ExplicitCastExpr>(E)
                 ? readCast(cast<CastExpr>(E), Ty, Depth)
                 : std::nullopt;
    if (const auto *Parens = dyn_cast<ParenExpr>(&E))
      return read(*Parens->getSubExpr(), Depth);
    if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(&E))
      return E.getType().isVolatileQualified()
                 ? std::nullopt
                 : read(*Literal->getInitializer(), Depth);
    if (const auto *List = dyn_cast<InitListExpr>(&E))
      return readList(*List, Ty, Depth);
    if (const auto *Cast = dyn_cast<CastExpr>(&E))
      return readCast(*Cast, Ty, Depth);
    if (const auto *Conversion = dyn_cast<ConvertVectorExpr>(&E))
      return read(*Conversion->getSrcExpr(), Depth);
    if (const auto *Swizzle = dyn_cast<ExtVectorElementExpr>(&E)) {
      llvm::SmallVector<uint32_t> Indices;
      Swizzle->getEncodedElementAccess(Indices);
      return pick(read(*Swizzle->getBase(), Depth), Indices);
    }
    const auto *Shuffle = dyn_cast<ShuffleVectorExpr>(&E);
    return Shuffle ? readShuffle(*Shuffle, Depth) : std::nullopt;
  }

  /// A cast between vector types keeps the bits, not the values.
  std::optional<Value> readCast(const CastExpr &Cast, fold::Type Ty,
                                unsigned Depth) {
    const CastKind Kind = Cast.getCastKind();
    if (Kind != CK_VectorSplat && Kind != CK_NoOp && Kind != CK_LValueToRValue)
      return std::nullopt;
    const std::optional<Value> Inner = read(*Cast.getSubExpr(), Depth);
    return Inner && Kind == CK_VectorSplat ? Value(Ty.Lanes, Inner->front())
                                           : Inner;
  }

  /// An element may be a vector itself, and lanes that are left out are zero.
  std::optional<Value> readList(const InitListExpr &List, fold::Type Ty,
                                unsigned Depth) {
    Value Lanes;
    for (const Expr *Element : List.inits()) {
      if (isa<ImplicitValueInitExpr>(Element))
        break;
      const std::optional<Value> Next = read(*Element, Depth);
      if (!Next)
        return std::nullopt;
      Lanes.append(*Next);
    }
    Lanes.resize(std::max<size_t>(Ty.Lanes, Lanes.size()),
                 Scalar::of(Ty.element(), Integer()));
    return Lanes;
  }

  std::optional<Value> readShuffle(const ShuffleVectorExpr &Shuffle,
                                   unsigned Depth) {
    std::optional<Value> Both = read(*Shuffle.getExpr(0), Depth);
    const std::optional<Value> Second = read(*Shuffle.getExpr(1), Depth);
    if (!Both || !Second)
      return std::nullopt;
    Both->append(*Second);
    llvm::SmallVector<uint32_t> Indices;
    for (unsigned Index = 2; Index < Shuffle.getNumSubExprs(); ++Index) {
      const std::optional<Scalar> Lane = ScalarOf(*Shuffle.getExpr(Index));
      if (!Lane)
        return std::nullopt;
      Indices.push_back(Lane->Bits.getLimitedValue(UINT32_MAX));
    }
    return pick(Both, Indices);
  }

  static std::optional<Value> pick(const std::optional<Value> &From,
                                   llvm::ArrayRef<uint32_t> Indices) {
    Value Lanes;
    for (const uint32_t Index : Indices) {
      if (!From || Index >= From->size())
        return std::nullopt;
      Lanes.push_back((*From)[Index]);
    }
    return Lanes;
  }

  const ASTContext &Context;
  llvm::function_ref<std::optional<Scalar>(const Expr &)> ScalarOf;
};

} // namespace

std::optional<Value>
lanesOf(const Expr &E, const ASTContext &Context,
        llvm::function_ref<std::optional<Scalar>(const Expr &)> ScalarOf) {
  return LaneReader(Context, ScalarOf).read(E, 0);
}

} // namespace fold
