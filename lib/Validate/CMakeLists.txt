fold_library(FoldValidate HEADERS LLVM
  SOURCES
    Counterexample.cpp
    Refinement.cpp
    SmtLib.cpp
    SmtTheories.cpp
    Trial.cpp
  DEPENDS FoldAlgebra)
