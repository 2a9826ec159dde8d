fold_library(FoldValidate
  SOURCES
    Counterexample.cpp
  DEPENDS FoldAlgebra)
