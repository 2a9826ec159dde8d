fold_library(FoldReport
  SOURCES
    Diff.cpp
    FixesYaml.cpp
    Json.cpp
    Sarif.cpp
    SourceFile.cpp
    Text.cpp
    Unicode.cpp
  DEPENDS FoldConfig)
