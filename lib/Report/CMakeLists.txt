# The checks' pages and the parts of the HTML report are compiled in.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/checks/fold-*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  ${pages} Page/report.html Page/report.css Page/report.js)
set(entries "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM check)
  file(READ "${page}" text)
  string(APPEND entries "{\"${check}\", R\"page(${text})page\"},\n")
endforeach()
file(CONFIGURE OUTPUT CheckPages.inc CONTENT "@entries@" @ONLY)

file(READ Page/report.html page)
file(READ Page/report.css style)
file(READ Page/report.js script)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT Page.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)

fold_library(FoldReport HEADERS Clang
  SOURCES
    CheckPages.cpp
    Diff.cpp
    Fingerprint.cpp
    FixesYaml.cpp
    Format.cpp
    GitHub.cpp
    GitLab.cpp
    Html.cpp
    Json.cpp
    Sarif.cpp
    Severity.cpp
    SourceFile.cpp
    Text.cpp
    Unicode.cpp
  DEPENDS FoldConfig)
target_include_directories(FoldReport PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(FoldReport PRIVATE
  "FOLD_VERSION=\"${PROJECT_VERSION}\"")
