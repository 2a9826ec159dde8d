fold_library(FoldChecks SOURCES Configuration.cpp Options.cpp PathPatterns.cpp
  DEPENDS FoldSimplify)
