// The plugin offers no fix that raises a warning which a pragma turns on.
// RUN: clang -fsyntax-only -fplugin=%plugin %s 2>&1 | FileCheck %s --implicit-check-not=warning:

// CHECK: [[@LINE+2]]:{{.*}} warning: {{.*}} can be simplified to 'i'

int lenient(int i, int n) { return i / n * n + i % n; }

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wunused-parameter"
int strict(int i, int n) { return i / n * n + i % n; }
#pragma GCC diagnostic pop
