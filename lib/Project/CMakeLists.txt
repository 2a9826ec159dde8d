fold_library(FoldProject
  SOURCES
    Agreement.cpp
    AtomicWrite.cpp
    Baseline.cpp
    Changes.cpp
    Filter.cpp
    FixPlan.cpp
    Project.cpp
    ProjectTree.cpp
    Recorder.cpp
    Reformat.cpp
    RunResults.cpp
    Selection.cpp
    Serialize.cpp
    Shard.cpp
    UnitJobs.cpp
  DEPENDS FoldChecks FoldCompile FoldReport)
