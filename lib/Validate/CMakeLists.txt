fold_library(FoldValidate
  SOURCES
    Counterexample.cpp
    Refinement.cpp
    Trial.cpp
  DEPENDS FoldAlgebra)
