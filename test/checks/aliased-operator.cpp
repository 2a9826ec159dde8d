// RUN: %expect %s --level=all -- -std=c++17

enum { A = 7 };
template <class T> using Same = T;
template <class T> int operator%(Same<T>, int);

int numbers(int a, int b) { return a - a / b * b; } // FIXED: return a % b;
int enumerator(int b) { return A - A / b * b; } // KEPT: it would call the template
