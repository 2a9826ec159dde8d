// What the compiler checks or computes stays checked, and what it leaves to run
// time stays there.
// RUN: %expect %s --level=all -- -std=c++20

#define SLOTS 4
static_assert(-7 / 2 == -3); // KEPT: it tests the compiler
enum { SlotsFit = 1 / (SLOTS < 9) }; // KEPT: an assertion
enum { SlotsExist = SLOTS / SLOTS }; // KEPT: so is this
using Truncates = char[-7 / 2 == -3 ? 1 : -1]; // KEPT: and this
struct Checked { int : (-1 >> 1) < 0; }; // KEPT: and this
int in_statement() { return 1 / (SLOTS < 9); } // KEPT: compilers warn if it fails
int in_sizeof(int x) { return x + 0 * (int)sizeof(char[SLOTS < 9 ? 1 : -1]); } // KEPT: an assertion
int same_type(int *p, int *q) { return 0 * (int)sizeof(p == q); } // KEPT: it compares the types
enum { Plain = SLOTS + 1 + 2 }; // FIXED: SLOTS + 3

template <int N> struct Limit { static_assert(N < 9); enum { Zero }; static const int One = 1; };
int instantiates() { return Limit<SLOTS>::One * 0; } // KEPT: the class holds an assertion

extern int input;
constexpr int phase() { return __builtin_is_constant_evaluated(); }
int early = input + phase() - input; // KEPT: it would run at compile time
thread_local int lazy = input % 2 / 2; // KEPT: so would this
int still_late = input + SLOTS - SLOTS; // FIXED: = input;
constexpr int helper(int n) { return n ? n + input - input : 1; } // KEPT: its callers could become constant
constexpr int by_value(int n, int k) { return n + k - k; } // FIXED: return n;

template <class T> void mangled(typename T::template Block<2 * 2>); // KEPT: it is part of the symbol
template <class T> int body(T) { int a[2 * 2] = {}; return a[0]; } // FIXED: a[4]

struct Logged { int n; Logged(const Logged &) = default; template <class T> Logged(T &); };
int captures(Logged l) { return [=] { return l.n - l.n; }(); } // WARNS(fold-erased-operand): both operands

template <unsigned N> constexpr unsigned Size = N;
unsigned accident(unsigned i) { return i < Size<4> ? i % Size<SLOTS> : 0; } // KEPT: one variable only here
consteval int positive(int n) { return n + 0 * (1 / (n > 0)); } // WARNS(fold-erased-operand): 0

// A test may be all that keeps a run-time value out of a constant expression.
extern bool enabled;
template <int K> bool local_constant(bool on) { constexpr bool r = K > 3 && on && K > 5; return r; } // KEPT: a constant for K = 1
template <int K> int branch(bool on) { if constexpr (K > 3 && on && K > 5) return 1; return 0; } // KEPT: so is this
constexpr bool in_function(int k) { return k > 3 && enabled && k > 5; } // KEPT: in_function(1) is a constant
constexpr bool only_parameters(int k, bool on) { return k > 3 && on && k > 5; } // FIXED: return on && k > 5;
bool at_run_time(int k, bool on) { return k > 3 && on && k > 5; } // FIXED: return on && k > 5;

// Without its run-time operand, each of these first values would be computed by the compiler.
constexpr int when(int v) { return __builtin_is_constant_evaluated() ? v + 1 : v; }
int in_lambda(int n) { const int i = 7; const int k = [&] { return when(i / n * n + i % n); }(); return k; } // KEPT: n is captured
template <class T> int in_template(int n) { const int i = 7; T k = when(i / n * n + i % n); return k; } // KEPT: T may be const
int in_statements(int n) { return __builtin_constant_p(({ int t = SLOTS / n * n + SLOTS % n; t; })); } // KEPT: it is tested

int enrol();
template <class T> struct Registered {
  static int token;
  static int touch(int x) { return x + token - token; } // KEPT: the mention instantiates it
};
template <class T> int Registered<T>::token = enrol();
constexpr int first_value() { return 1; }
const int Computed = first_value();
constexpr int dynamic(int x) { return x + Computed - Computed; } // KEPT: it may be no constant elsewhere
thread_local int per_thread = first_value();
int on_first_use(int x) { return x + per_thread - per_thread; } // KEPT: the mention may initialise it

// A run-time value that is left only in a branch may no longer be read.
int left_in_branch(int n) {
  const int i = 3;
  const int z = when(i + n - n > 0 ? 7 : n); // KEPT: z would be a constant
  return z + (i + n - n > 0 ? 7 : n); // FIXED: (i > 0 ? 7 : n)
}
constexpr int left_by_reference(int i, const int &n) { return i + n - n > 0 ? 7 : n; } // KEPT: so would a call

// A math call is no constant expression, but its result is.
extern "C" double sqrt(double), pow(double, double);
double root_at_start = sqrt(4.0); // KEPT: it would be initialised earlier
constexpr double first_power(double x) { return pow(x, 1.0); } // KEPT: so would a call of it
double root_later() { return sqrt(4.0); } // FIXED: return 2.0;

volatile int port;
constexpr int either(bool c, int x) { return c ? x * 1 : port; } // KEPT: x would be read as volatile

// The use of a pointer or a reference may be all that instantiates a class.
struct Counted { int n; };
template <class T> struct Derived : Counted { static_assert(sizeof(T) < 9); };
int inherited(Derived<int> *p, int i) { return i + p->n - p->n; } // KEPT: the class holds an assertion
int referred(Derived<char> &r, int i) { return i + r.n - r.n; } // KEPT: so does this one
long apart(Derived<short> *p, Derived<short> *q, long i) { return i + (p - q) - (p - q); } // KEPT: and this one
int copied(Derived<long> d, int i) { return i + d.n - d.n; } // FIXED: return i;
int no_template(Counted *p, int i) { return i + p->n - p->n; } // FIXED: return i;

// Only a constant may narrow in braces.
template <bool K> float braced(bool r) { return float{K && !r && K}; } // KEPT: the first test makes it constant
template <bool K> float converted(bool r) { return K && !r && K; } // FIXED: return !r && K;
