fold_library(FoldAlgebra SOURCES Assumption.cpp)
