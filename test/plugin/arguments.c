// DEFINE: %{fold} = clang -fsyntax-only -fno-caret-diagnostics -fplugin=%plugin %s
// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning: --check-prefixes

// RUN: %{fold} 2>&1 | %{expect}=IDENTITY,SUM
// RUN: %{fold} -fplugin-arg-fold-level=bugs 2>&1 | count 0
// RUN: %{fold} -fplugin-arg-fold-level=all 2>&1 | %{expect}=IDENTITY,SUM,DAY
// RUN: %{fold} '-fplugin-arg-fold-checks=-*,fold-identity' 2>&1 | %{expect}=IDENTITY
// RUN: %{fold} '-fplugin-arg-fold-checks=-*' -fplugin-arg-fold-checks=fold-constant 2>&1 \
// RUN:   | %{expect}=SUM
// RUN: %{fold} -fplugin-arg-fold-level=all -fplugin-arg-fold-assume=named-constants 2>&1 \
// RUN:   | %{expect}=IDENTITY,SUM,DAY,NAMED

int identity(int x) { return x * 1; }
// IDENTITY: arguments.c:[[@LINE-1]]:{{.*}} warning: {{.*}} [fold-identity]
int sum(void) { return 2 + 3 * 4; }
// SUM: arguments.c:[[@LINE-1]]:{{.*}} warning: {{.*}} [fold-constant]
int day(void) { return 24 * 60 * 60; }
// DAY: arguments.c:[[@LINE-1]]:{{.*}} warning: {{.*}} [fold-constant]
enum { One = 1 };
int named(int x) { return x * One; }
// NAMED: arguments.c:[[@LINE-1]]:{{.*}} warning: {{.*}} [fold-identity]

// RUN: not %{fold} -fplugin-arg-fold-levl=all 2>&1 | %{expect}=NAME
// NAME: error: clang-fold: unknown plugin argument 'levl'; did you mean 'level'?
// RUN: not %{fold} -fplugin-arg-fold-level=bug 2>&1 | %{expect}=LEVEL
// LEVEL: error: clang-fold: {{.*}}unknown level 'bug'; did you mean 'bugs'?
// RUN: not %{fold} -fplugin-arg-fold-checks=fold-identiy 2>&1 | %{expect}=GLOB
// GLOB: error: clang-fold: {{.*}}did you mean 'fold-identity'?
// RUN: not %{fold} -fplugin-arg-fold-assume 2>&1 | %{expect}=NO-VALUE
// NO-VALUE: error: clang-fold: -fplugin-arg-fold-assume needs '=' and a value
// RUN: not %{fold} -fplugin-arg-fold-error=no 2>&1 | %{expect}=VALUE
// VALUE: error: clang-fold: -fplugin-arg-fold-error=no takes no value
