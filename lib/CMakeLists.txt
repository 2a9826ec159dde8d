add_subdirectory(Algebra)
add_subdirectory(Simplify)
add_subdirectory(Checks)
