// -fplugin alone turns the plugin on, and its findings are Clang's own diagnostics.
// RUN: clang -fsyntax-only -fplugin=%plugin %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: clang -fsyntax-only -fplugin=%plugin -fdiagnostics-parseable-fixits %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FIXIT
// RUN: clang -fsyntax-only -fplugin=%plugin --serialize-diagnostics %t.dia %s 2>/dev/null
// RUN: c-index-test -read-diagnostics %t.dia 2>&1 | FileCheck %s --check-prefix=SERIAL

// -w silences it.
// RUN: clang -fsyntax-only -fplugin=%plugin -w %s 2>&1 | count 0

// Adding it to a strict build does not break the build, unless the user asks.
// RUN: clang -c -o %t.o -fplugin=%plugin -Werror %s 2>&1 | FileCheck %s
// RUN: rm %t.o
// RUN: not clang -c -o %t.o -fplugin=%plugin -fplugin-arg-fold-error %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ERROR
// RUN: not test -e %t.o

// After a compile error it adds nothing.
// RUN: not clang -fsyntax-only -fplugin=%plugin -DBROKEN %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BROKEN --implicit-check-not='[fold-'

int identity(int x) { return x * 1; }
// CHECK: diagnostics.c:[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [fold-identity]{{$}}
// CHECK-NEXT: int identity(int x)
// CHECK-NEXT: {{~*\^~+}}
// FIXIT: fix-it:"{{.*}}diagnostics.c":{[[@LINE-4]]:{{[0-9]+}}-[[@LINE-4]]:35}
// SERIAL: warning: {{.*}} [fold-identity]
// SERIAL: FIXIT{{:}} ({{.*}}diagnostics.c:[[@LINE-6]]:
// ERROR: diagnostics.c:[[@LINE-7]]:{{[0-9]+}}: error: {{.*}} [fold-identity]

int scale(int a, int b, int c) { return a / b * c; }
// CHECK: diagnostics.c:[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [fold-divide-before-multiply]{{$}}
// CHECK: note: with a =
// The repair belongs to a note, so that nothing applies it unasked.
// FIXIT: [fold-divide-before-multiply]
// FIXIT-NOT: fix-it:
// FIXIT: note: with a =
// FIXIT: note:
// FIXIT: fix-it:"{{.*}}diagnostics.c":{[[@LINE-8]]:

int quiet(int x) { return x * 1; } // NOLINT(fold-identity)

// CHECK: 2 warnings generated.

#ifdef BROKEN
int broken(void) { return undeclared; }
// BROKEN: error: use of undeclared identifier
#endif
