// DEFINE: %{tidy} = clang-tidy --load=%tidy-module --config= --quiet %s
// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning: --check-prefixes

// RUN: %{tidy} '--checks=-*,fold-*' -- | %{expect}=IDENTITY,SUM,SCALE
// RUN: %{tidy} '--checks=-*,fold-*,-fold-constant,-fold-div*' -- | %{expect}=IDENTITY
// RUN: %{tidy} '--checks=-*,fold-constant,misc-redundant-expression' -- | %{expect}=SUM,THEIRS
// RUN: not %{tidy} '--checks=-*,fold-identity' '--warnings-as-errors=fold-*' -- | %{expect}=ERROR

int identity(int x) { return x * 1; }
// IDENTITY: checks.c:[[@LINE-1]]:{{.*}} warning: {{.*}} [fold-identity]{{$}}
// ERROR: checks.c:[[@LINE-2]]:{{.*}} error: {{.*}} [fold-identity,-warnings-as-errors]
int sum(void) { return 2 + 3 * 4; }
// SUM: checks.c:[[@LINE-1]]:{{.*}} warning: {{.*}} [fold-constant]{{$}}
int scale(int a, int b, int c) { return a / b * c; }
// SCALE: checks.c:[[@LINE-1]]:{{.*}} warning: {{.*}} [fold-divide-before-multiply]{{$}}
// SCALE: note: with a =
int quiet(int x) { return x * 1; } // NOLINT(fold-*)
int theirs(int *p) { return p == p; } // NOLINT(fold-*)
// THEIRS: checks.c:[[@LINE-1]]:{{.*}} warning: {{.*}} [misc-redundant-expression]

// Both programs list the same checks.
// RUN: %{tidy} '--checks=-*,fold-*' --list-checks -- | grep -o 'fold-[a-z-]*' | sort > %t.tidy
// RUN: clang-fold --list-checks | grep -o 'fold-[a-z-]*' | sort | diff - %t.tidy

// However many checks are on, only one of them does any work.
// RUN: %{tidy} '--checks=-*,fold-*' --enable-check-profile -- 2>&1 >/dev/null \
// RUN:   | grep fold- | count 1

// After a compile error they add nothing.
// RUN: not %{tidy} '--checks=-*,fold-*' -- -DBROKEN | %{expect}=BROKEN
#ifdef BROKEN
int broken(void) { return undeclared; }
// BROKEN: error: use of undeclared identifier
#endif
