fold_library(FoldValidate
  SOURCES
    Counterexample.cpp
    Refinement.cpp
    SmtLib.cpp
    SmtTheories.cpp
    Trial.cpp
  DEPENDS FoldAlgebra)
