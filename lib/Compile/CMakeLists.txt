fold_library(FoldCompile HEADERS Clang
  SOURCES
    BuildSystem.cpp
    Command.cpp
    CompilerName.cpp
    CompilerQuery.cpp
    Database.cpp
    ForeignFlags.cpp
    Frontend.cpp
    GccIdentity.cpp
    Imitation.cpp
    Installation.cpp
    Nvcc.cpp
    PrecompiledHeaders.cpp
    Paths.cpp
    Remedy.cpp
    Subprocess.cpp
    Progress.cpp
    Unsaved.cpp
    Workers.cpp
  DEPENDS FoldConfig)
set_source_files_properties(Installation.cpp PROPERTIES
  COMPILE_DEFINITIONS "FOLD_LLVM_LIBRARY_DIR=\"${LLVM_LIBRARY_DIR}\"")
