// Turns a term back into source text that looks like the author's. The entry
// point is `print`.

#ifndef FOLD_EDIT_PRINT_H
#define FOLD_EDIT_PRINT_H

#include "Lift/Lift.h"

namespace fold {

struct Printed {
  std::string Text;
  Precedence Binds = Precedence::Primary;
  bool IsLvalue = false;
  /// The leaf, the constant or the cast whose text and type this has, if any.
  const Occurrence *Source = nullptr;
  /// The operators and the literals of the text, without the conversions that
  /// C will infer. From it, the text can be typed for another build.
  const Occurrence *Form = nullptr;

  /// The text, in parentheses if it binds more loosely than \p Least.
  std::string within(Precedence Least) const {
    return Binds < Least ? "(" + Text + ")" : Text;
  }
};

/// The text of \p T, made of as much of the text at \p Root as it can use, with
/// its spacing, parentheses and comments. \p AsCondition says that only the
/// truth of the result matters. Nothing if some part of \p T has no spelling.
std::optional<Printed> print(Term T, const Occurrence &Root, Lifter &From,
                             bool AsCondition = false);

} // namespace fold

#endif
