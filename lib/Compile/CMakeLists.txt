fold_library(FoldCompile
  SOURCES
    Command.cpp
    Database.cpp
    ForeignFlags.cpp
    Frontend.cpp
    Installation.cpp
    Paths.cpp
    Workers.cpp
  DEPENDS FoldConfig)
set_source_files_properties(Installation.cpp PROPERTIES
  COMPILE_DEFINITIONS "FOLD_LLVM_LIBRARY_DIR=\"${LLVM_LIBRARY_DIR}\"")
