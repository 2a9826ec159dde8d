// Lists the typings that other builds may give to an expression: other widths
// of typedefs and of `long`, the other sign of `char`, and any type at all
// where an `#if` or a macro chooses it. See `OtherBuilds::variants`.

#ifndef FOLD_LIFT_OTHERBUILDS_H
#define FOLD_LIFT_OTHERBUILDS_H

#include "AST/ChosenTypes.h"
#include "Lift/Retyping.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace fold {

/// An expression with more types that can change on their own is left alone.
/// Widths are tried in all combinations, so fewer of those are allowed.
inline constexpr size_t MaxWidthFamilies = 6;
inline constexpr size_t MaxChosenFamilies = 12;

class OtherBuilds {
public:
  /// \p Root is the expression that is to be edited, and \p Owner the innermost
  /// declaration round it.
  OtherBuilds(const Occurrence &Root, const clang::Decl &Owner, Lifter &From,
              Conditionals &Branches);

  /// Also varies the types in \p Known.
  void include(const KnownFact &Known);
  /// Also varies the types in the new text \p Form.
  void include(const Occurrence &Form);

  /// The builds that change each family of types alone, and those that change
  /// any set of widths. Nothing if there are too many families.
  std::optional<std::vector<TypeVariant>> variants() const;

  /// Whether an operand could have effects in another build, and \p Form may
  /// not evaluate all operands as often as the root and in the same order.
  bool changesPossibleEffect(const Occurrence &Form);

  /// In C++ a chosen type may be a class, whose operators can do anything.
  bool mayHaveClassOperand() const;
  /// Whether, on some target, only one of the root and \p Form has the type
  /// that `int32_t` or `float_t` stands for there.
  bool mayChangeRank(const Occurrence &Form) const;

  /// Whether another build may have its own `sqrt`, say, for the library's.
  bool mayReplaceMathFunction();

private:
  /// A leaf or a cast, under its key in `TypeVariant::Changed`.
  using Member = std::pair<const void *, Type>;
  using Members = llvm::SmallVector<Member, 2>;

  template <typename Typed>
  void add(const void *Key, Type Ty, const Typed &Source);
  void changeWidth(TypeFamily Family, TypeVariant &Into) const;
  std::vector<TypeVariant> widthVariants() const;
  static void addVariant(const Members &Family,
                         llvm::function_ref<Type(Type)> NewType,
                         std::vector<TypeVariant> &Into);

  const Occurrence &Root;
  Lifter &From;
  ChosenTypes Choices;
  llvm::SmallPtrSet<const void *, 8> Seen;
  llvm::MapVector<TypeFamily, Members> ByWidth;
  llvm::MapVector<TypeFamily, Members> ByChoice;
  /// The target decides the sign of these, as it does for `char`.
  Members OpenSigns;
  /// Those of them that a macro of the library gives. Each may change alone.
  Members OfLibraryMacros;
  /// A template of the library may have made each of these `long` types from a
  /// signed and an unsigned one, and the target then decides its sign.
  Members ComputedLongs;
  /// `int_fast16_t` and `dev_t` have 64 bits in one library and 16 in another.
  Members ShortElsewhere;
  /// False if the present value of a name is used, which ties the result to
  /// this target.
  bool VariesTarget = true;
};

} // namespace fold

#endif
