// RUN: %expect %s --level=all -- -std=gnu17

int calls, tolower(int);
int toupper(int x) { return x + calls++; }

int library(int x) { return tolower(x) > 3 && tolower(x) > 5; } // FIXED: return tolower(x) > 5;
int own(int x) { return toupper(x) > 3 && toupper(x) > 5; } // KEPT: it is not the library's
