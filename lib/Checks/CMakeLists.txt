fold_library(FoldChecks
  SOURCES Analyze.cpp Configuration.cpp DeadCode.cpp ErasedOperand.cpp
    FoldingIntent.cpp Measure.cpp Options.cpp Pass.cpp PathPatterns.cpp
    Quotient.cpp Repair.cpp Rewrite.cpp Screening.cpp Siblings.cpp
    Simplification.cpp Suppression.cpp SuspiciousConstant.cpp Traversal.cpp
    Truncation.cpp TruncationIntent.cpp UnitState.cpp UnitSuppressions.cpp
    UnsafeReassociation.cpp Wording.cpp
  DEPENDS FoldSimplify FoldSource)
target_precompile_headers(FoldChecks REUSE_FROM FoldSource)
