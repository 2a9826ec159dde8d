fold_library(FoldProject
  SOURCES Actions.cpp AtomicWrite.cpp Baseline.cpp Changes.cpp Command.cpp
    Database.cpp Filter.cpp FixPlan.cpp Flags.cpp Frontend.cpp Installation.cpp
    Passes.cpp Paths.cpp Project.cpp Recorder.cpp Reformat.cpp Selection.cpp
    Shard.cpp Stored.cpp Survey.cpp Verdict.cpp Workers.cpp
  DEPENDS FoldChecks FoldReport)
set_source_files_properties(Installation.cpp PROPERTIES
  COMPILE_DEFINITIONS "FOLD_LLVM_LIBRARY_DIR=\"${LLVM_LIBRARY_DIR}\"")
