// Dead code stays if it may be all that instantiates a class.
// RUN: %expect %s --level=generated -- -std=c++17

template <class T> struct Checked { static_assert(sizeof(T) < 9); int m; };
struct Plain { int m; };

int unread(Checked<char> *p) { int t = p->m; return 0; } // KEPT: the class holds an assertion
int cancelled(Checked<short> *p, int i) { int t = p->m; int u = i + t; return u - t; } // KEPT: so does this one
int unreached(Checked<int> &r, int i) { if (0) return r.m; return i; } // KEPT: it is instantiated all the same
int plain(Plain *p) { int t = p->m; return 0; } // FIXED: { return 0; }
