"""Scenes: one expression each, among declarations that make its surroundings unusual.

A scene defines the function TEST, with the parameters a, b, c, x and y. In its text, $ is the
expression, GUARD a condition, and @ a number that is the scene's own. ONE_TYPE and OTHER_TYPE are
integer types. `[[A|B]]` is an #if that chooses A where the tool looks, and B in the other build.
"""

import re
from typing import NamedTuple


class Scene(NamedTuple):
    text: str
    # The integer operands that the expression and the condition are made of.
    operands: str = "a b c"


def with_directives(text: str) -> str:
    return re.sub(r"\[\[(.*?)\|(.*?)\]\]", r"\n#if !(OTHER & 4)\n\1\n#else\n\2\n#endif\n", text)


TYPES = ["int", "int", "unsigned", "unsigned char", "signed char", "short", "unsigned short",
         "long long", "unsigned long long", "bool"]
TYPEDEF = "[[typedef ONE_TYPE t@;|typedef OTHER_TYPE t@;]] "

BOTH_LANGUAGES = [
    Scene(TYPEDEF + "TEST { t@ p = a, q = b; show(@, $); }", "p q c"),
    Scene(TYPEDEF + "TEST { t@ p = a; if (GUARD) show_long(@, $); }", "p p b"),
    Scene(TYPEDEF + "TEST { show_long(@, $); }", "((t@)a) b c"),
    Scene(TYPEDEF + "typedef t@ u@[1]; TEST { u@ p = {(t@)a}; show_long(@, $); }", "p[0] *p b"),
    Scene(TYPEDEF + "TEST { t@ q = a; AUTO p = q; __typeof__(q) r = b; show(@, $); }", "p r"),
    Scene(TYPEDEF + "TEST { t@ q = a; long p = q; show(@, $); }", "p p b"),
    Scene(TYPEDEF + "TEST { t@ r = $; show(@, r); }"),
    Scene(TYPEDEF + "static t@ g@(PARAMETERS) { return $; } TEST { show(@, g@(ARGUMENTS)); }"),
    Scene("[[#define T@ ONE_TYPE|#define T@ OTHER_TYPE]] TEST { T@ p = a; show(@, $); }", "p b"),
    Scene("struct s@ { [[ONE_TYPE m;|OTHER_TYPE m;]] }; "
          "TEST { struct s@ s, *p = &s; s.m = a; show_long(@, $); }", "s.m p->m b"),
    Scene("struct s@ { unsigned m : [[3|32]]; }; "
          "TEST { struct s@ s; s.m = a; show_long(@, $); }", "s.m s.m b"),
    Scene("struct s@ { [[ONE_TYPE m;|OTHER_TYPE m;]] }; "
          "TEST { struct s@ s; s.m = a; AUTO p = s.m; show_long(@, $); }", "p p b"),
    Scene("static [[ONE_TYPE|OTHER_TYPE]] v@; TEST { v@ = a; show_long(@, $); }", "v@ v@ b"),
    Scene("[[static ONE_TYPE|static OTHER_TYPE]] g@(long n) { return n; } "
          "TEST { show_long(@, $); }", "g@(a) b c"),
    Scene("static void g@([[ONE_TYPE p|OTHER_TYPE p]], int q) { show_long(@, $); } "
          "TEST { g@(a, b); }", "p p q"),
    Scene("[[static void g@(ONE_TYPE p)|static void g@(OTHER_TYPE p)]] { show(@, p); } "
          "TEST { g@($); }"),
    Scene("[[static const int v@ = 1;|static int v@ = 6;]] TEST { show(@, $); }", "a b v@"),
    Scene("TEST { if (GUARD) { TOUCH(a); show(@, $); } }"),
    Scene("TEST { if (!(GUARD)) fail(); show(@, $); }"),
    Scene("TEST { if (!(GUARD)) FAIL(); show(@, $); }"),
    Scene("TEST { show(@, $); }", "a peek() peek()"),
    Scene("TEST { __typeof__(a) *p = &a; if (GUARD) { *p = b; show(@, $); } }"),
    Scene("TEST { if (c) goto inside; if (GUARD) { inside: show(@, $); } }"),
    Scene("TEST { do { if (!(GUARD)) continue; settle(@); } while (0); show(@, $); }"),
    Scene("TEST { for (;;) { while (({ if (!(GUARD)) break; 0; })) {} show(@, $); break; } }"),
]

CPLUSPLUS = [
    Scene("template <class T> void g@(T p, ONE_TYPE q) { show(@, $); } "
          "TEST { g@(a, b); g@((OTHER_TYPE)c, b); }", "p q q"),
    Scene("template <class T> void g@(T q, ONE_TYPE p) { T r = $; show(@, r); } "
          "TEST { g@(a, b); g@(x, b); }", "p"),
    Scene("template <class T> void g@(T t, PARAMETERS) { put(t, @, $); } "
          "TEST { g@(out, ARGUMENTS); }"),
    Scene("template <int N> void g@(PARAMETERS) { if (GUARD) show(@, $); } "
          "TEST { g@<1>(ARGUMENTS); g@<-3>(ARGUMENTS); }", "a b N"),
    Scene("template <auto N> void g@(PARAMETERS) { show(@, $); } "
          "TEST { g@<0>(ARGUMENTS); g@<3ul>(ARGUMENTS); }", "a N"),
    Scene("template <int &N> void g@(PARAMETERS) { show(@, $); } "
          "TEST { g@<shared>(ARGUMENTS); }", "a N N bump()"),
    Scene("template <bool Checked> void g@(PARAMETERS) { if constexpr (Checked) { if (!(GUARD)) "
          "return; } show(@, $); } TEST { g@<true>(ARGUMENTS); g@<false>(ARGUMENTS); }"),
    Scene("template <class... T> void g@(ONE_TYPE q, T... p) { ((show(@, $), (void)p), ...); } "
          "TEST { g@(a, b, c); }", "(p*q) p"),
    Scene("template <class T> struct s@ { T p; ONE_TYPE q; auto get() { return $; } }; "
          "TEST { s@<OTHER_TYPE> s; s.p = a; s.q = b; show(@, s.get()); }", "p q this->q"),
    Scene("template <class T> auto g@(T p, int q) -> decltype($) { return 1; } "
          "TEST { auto (*call)(int, int) = g@<int>; show(@, sizeof call(a, b)); }", "(p+q) (q*p)"),
    Scene("template <class T> struct s@ { T m; }; " + TYPEDEF +
          "TEST { s@<t@> s; s.m = a; show_long(@, $); }", "s.m s.m b"),
    Scene("template <class T> T g@(T n) { return n; } " + TYPEDEF +
          "TEST { t@ q = a; auto p = g@(q); show_long(@, $); }", "p p b"),
    Scene("template <bool> struct s@ { using type = ONE_TYPE; }; "
          "template <> struct s@<false> { using type = OTHER_TYPE; }; "
          "TEST { s@<CHECKED>::type p = a; show_long(@, $); }", "p p b"),
    Scene("struct l@ { ONE_TYPE m; }; struct r@ { OTHER_TYPE m; }; "
          "[[using s@ = l@;|using s@ = r@;]] TEST { s@ s; s.m = a; show_long(@, $); }",
          "s.m s.m b"),
    Scene("struct l@ { ONE_TYPE m; }; struct r@ { OTHER_TYPE m; }; struct s@ : [[l@|r@]] {}; "
          "TEST { s@ s; s.m = a; show_long(@, $); }", "s.m s.m b"),
    Scene("namespace l@ { ONE_TYPE v; } namespace r@ { OTHER_TYPE v; } "
          "[[namespace n@ = l@;|namespace n@ = r@;]] TEST { n@::v = a; show_long(@, $); }",
          "n@::v n@::v b"),
    Scene("struct s@ { [[ONE_TYPE m;|OTHER_TYPE m;]] }; "
          "TEST { s@ s; s.m = a; auto [p] = s; show_long(@, $); }", "p p b"),
    Scene("struct s@ { ONE_TYPE m; operator ONE_TYPE() const { tick(7); return m; } }; "
          "TEST { s@ s; s.m = a; show_long(@, ($) + 0L); }", "(+s) b"),
    Scene("struct s@ { ONE_TYPE p; OTHER_TYPE q; long r = $; }; "
          "TEST { show(@, s@{(ONE_TYPE)a, (OTHER_TYPE)b}.r); }", "p q"),
    Scene("struct s@ : Box { s@(PARAMETERS) : Box($) {} }; TEST { show(@, s@(ARGUMENTS).which); }"),
    Scene("auto g@(PARAMETERS) { return $; } TEST { show(@, g@(ARGUMENTS)); }"),
    Scene("TEST { [](auto p, ONE_TYPE q) { show(@, $); }(a, b); }", "p q q"),
    Scene("TEST { if (GUARD) [=]() mutable { a = b; show(@, $); }(); }"),
    Scene("TEST { auto later = [&] { show(@, $); }; if (GUARD) { a = c; later(); } }"),
    Scene("TEST { try { if (!(GUARD)) throw 1; settle(@); } catch (int) {} show(@, $); }"),
    Scene("TEST { if (GUARD) try { a = b; toss(); a = 0; } catch (int) { show(@, $); } }"),
    Scene("TEST { try { toss(); if (!(GUARD)) return; toss(); } catch (int) { show(@, $); } }"),
    Scene("TEST { try { show(@, $); } catch (int) { show(@, 'c'); } }", "a toss() tick(1)"),
    Scene("TEST { try { throw $; } catch (int n) { show(@, n); } catch (unsigned n) { show(@, n); }"
          " catch (...) { show(@, 'c'); } }"),
    Scene("TEST { if (GUARD) { { Restore<decltype(a)> r{a}; } show(@, $); } }"),
]
