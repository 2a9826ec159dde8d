fold_library(FoldChecks
  SOURCES
    Analyze.cpp
    Bugs/DeadCode.cpp
    Bugs/ErasedOperand.cpp
    Bugs/LiftedQuotient.cpp
    Bugs/QuotientUse.cpp
    Bugs/SuspiciousConstant.cpp
    Bugs/Truncation.cpp
    Bugs/TruncationIntent.cpp
    Bugs/TruncationRepair.cpp
    CheckContext.cpp
    Collector.cpp
    Fold/FoldExpression.cpp
    Fold/Intent.cpp
    Fold/Prefilter.cpp
    Fold/Rewrite.cpp
    Fold/Siblings.cpp
    Fold/UnsafeReassociation.cpp
    UnitSuppressions.cpp
    Wording.cpp
  DEPENDS FoldConfig FoldEdit FoldSimplify FoldValidate)
target_precompile_headers(FoldChecks REUSE_FROM FoldAST)
