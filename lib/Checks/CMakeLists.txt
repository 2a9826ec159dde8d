fold_library(FoldChecks SOURCES Options.cpp DEPENDS FoldSimplify)
