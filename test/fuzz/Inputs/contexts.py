"""The statements that a random expression is put into. Each shows something that it can observe.

In these, $ is the expression, @ the statement's number, and TYPE an arithmetic type. The
functions and classes are declared in observe.h and overloads.h.
"""

ANY_VALUE = [
    "show(@, $);", "show(@, (TYPE)($));", "{ TYPE r = $; show(@, r); }", "show_long(@, $);",
    "{ TYPE r; r = $; show(@, r); }", "{ TYPE r = 3; r += $; show(@, r); }", "show_long(@, $);",
    "{ TYPE r = 5; r *= $; show(@, r); }", "if ($) show(@, 1); else show(@, 0);",
    "show_double(@, $);", "show_variadic(@, KIND(COPY), $);", "show_chosen(@, $);"] * 2
ANY_VALUE_IN_C = ["{ TYPE r[] = {$}; show(@, r[0]); }"]
ANY_VALUE_IN_CPLUSPLUS = [
    "show_reference(@, $);", "show(@, [&] { return $; }());", "show(@, Box($).which);",
    "show(@, [&]() -> TYPE { return$$; }());", "{ const TYPE &r = $; show(@, r); }",
    "put(out, @, $);", "put(out, @, $);", "Stream{@} << ($);", "Stream{@}.write($);",
    "Stream{@}[$];", "Stream{@} = $;", "surrogate(@, $);", "new (Stream{@}, $) Placed;",
    "show(@, Held($).value);", "show_first(@, {$});", "show(@, null_or_number($));",
    "{ const auto &r = $; ++shared; show(@, r); }", "show_identity(@, $, a);"]

INTEGER = [
    "show(@, bytes[($) & 7]);", "{ struct Bits r; r.s5 = $; show(@, r.s5 + 0L); }",
    "switch ($) { case 0: show(@, 0); break; case 1: show(@, 1); break; default: show(@, 2); }"]

# These do not take a bit-field, so they get only the result of arithmetic.
ARITHMETIC = [
    "{ AUTO r = $; show(@, r); }", "{ AUTO r = $; show(@, r); }", "show(@, sizeof($));",
    "show(@, (__typeof__($))1);",
    "show(@, _Generic(($), int: 1, long: 2, long long: 2, double: 3, default: 4));",
    "show(@, __alignof__($));", "show(@, __builtin_classify_type($));", "show(@, ({ $; }));"]
ARITHMETIC_IN_CPLUSPLUS = [
    "{ decltype(auto) r = $; show(@, r); show(@, __is_reference(decltype(r))); }",
    "{ auto &&r = $; show(@, __is_lvalue_reference(decltype(r))); show(@, r); }",
    "field(out, @, $);", "show_forwarded(@, $);", "show(@, noexcept($));"]

POINTER = [
    "show_pointer(@, $);", "show_pointer(@, $);", "show(@, sizeof($));", "show(@, $ - table);",
    "{ AUTO r = $; show_pointer(@, r); }", "show(@, $ < cursor);", "show(@, sizeof *($));"]
POINTER_IN_CPLUSPLUS = [
    "{ auto &&r = $; show(@, __is_lvalue_reference(decltype(r))); show(@, sizeof r); }"]

VECTOR = ["show_vector(@, $);", "show_vector(@, $);", "{ AUTO r = $; show_vector(@, r); }",
          "show(@, sizeof($));", "show(@, ($)[1]);"]

# What follows one of these may rely on the condition, or may only seem to.
EXITS = ["if ($) return;", "if (!($)) return;", "if (!($)) stop();", "__builtin_assume($);",
         "REQUIRE($);"] * 4 + [
    "\n#if CHECKED\nif ($) return;\n#endif\n", "if (!($)) fail();", "if (!($)) FAIL();",
    "assert($);"]
EXITS_IN_CPLUSPLUS = ["if (!($)) throw 1;", "($) ? 0 : throw 1;"]
