# Both hooks run the clang-fold that is on the PATH.
- id: clang-fold
  name: clang-fold
  description: Report truncation bugs and arithmetic that can be simplified
  entry: clang-fold
  language: system
  types_or: [c, c++, cuda]
  require_serial: true # One run is parallel already, and reports a header once.
- id: clang-fold-fix
  name: clang-fold --fix
  description: Apply the safe simplifications, and report the rest
  entry: clang-fold --fix
  language: system
  types_or: [c, c++, cuda]
  require_serial: true
