// Another build may put other code round an expression: a macro that is empty
// here, another callee, or a destination of another type.

#ifndef FOLD_CHECKS_FOLD_OTHERSURROUNDINGS_H
#define FOLD_CHECKS_FOLD_OTHERSURROUNDINGS_H

#include "Checks/Site.h"
#include "Edit/Print.h"
#include "Simplify/Simplify.h"

namespace fold {

/// What the code round \p Here can observe, whatever an `#if` makes of that
/// code.
UseContext useInEveryBuild(Site &Here);

/// Whether a macro beside \p Here is an operator or a qualifier in another
/// build.
bool mayHaveUnseenNeighbours(Site &Here);

/// Whether the file is for both C and C++, and \p Text may have another type in
/// the other language, or bring `true` or `false` into C.
bool differsInOtherLanguage(const Printed &Text, Site &Here);

/// Whether an `#if` or the compiler chooses how the floating arithmetic at \p
/// Here is done.
bool mayRoundOtherwise(Site &Here, Assumptions Assumed);

/// Whether another build may compare vectors at \p Here, in C. With AltiVec,
/// `a != b` is one `int` that says whether all lanes differ.
bool mayCompareVectors(Site &Here);

/// Whether another target may give a literal at \p Here another type.
bool mayTypeLiteralOtherwise(Site &Here);

/// Whether \p Text no longer mentions an object in a function with OpenMP
/// pragmas. A build that obeys them copies the objects that a task mentions.
bool dropsObjectOfTask(const Printed &Text, Site &Here);

/// Whether \p Done is plain enough for the levels below `all`. Nothing that its
/// statement spells or names may depend on an `#if`, since what is idle in this
/// build may serve another. Nor may it have syntax, effects or uses on which
/// compilers are known to differ.
bool isAlikeInEveryBuild(const Derivation &Done, Site &Here);

} // namespace fold

#endif
