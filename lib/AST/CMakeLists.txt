fold_library(FoldAST HEADERS Clang
  SOURCES
    Ancestors.cpp
    ChosenTypes.cpp
    Conditionals.cpp
    ConstantValue.cpp
    Directives.cpp
    FileOutline.cpp
    Guards.cpp
    LastingReads.cpp
    LocalChanges.cpp
    MacroArguments.cpp
    MacroView.cpp
    MathCalls.cpp
    Operators.cpp
    Overloads.cpp
    PendingEdits.cpp
    Purity.cpp
    Text.cpp
    Traversal.cpp
    TypeMacros.cpp
    TypeModel.cpp
    TypeSources.cpp
    TypeVariants.cpp
    UnseenMacros.cpp
    Walk.cpp
    WrittenType.cpp
  DEPENDS FoldAlgebra)
