fold_library(FoldLift HEADERS Clang
  SOURCES
    FactFlow.cpp
    FlowDoubts.cpp
    Lift.cpp
    OtherBuilds.cpp
    Retyping.cpp
    TrackedLocals.cpp
    UntrustedFlow.cpp
    VectorConstants.cpp
  DEPENDS FoldAST)
