fold_library(FoldSimplify SOURCES Check.cpp DEPENDS FoldAlgebra)
