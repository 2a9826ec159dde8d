# A new check is a file in one of these folders, and a line in Checks.def.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
fold_library(FoldChecks HEADERS Clang SOURCES ${sources}
  DEPENDS FoldConfig FoldEdit FoldSimplify FoldValidate)
