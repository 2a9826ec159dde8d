fold_library(FoldLift
  SOURCES
    FactFlow.cpp
    Lift.cpp
    OtherBuilds.cpp
    Retyping.cpp
    TrackedLocals.cpp
    UntrustedFlow.cpp
    VectorConstants.cpp
  DEPENDS FoldAST)
target_precompile_headers(FoldLift REUSE_FROM FoldAST)
