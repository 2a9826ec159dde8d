// Steps across statements that would be wrong in C++.
// RUN: %rewrites %s --level=generated -- -std=c++20
void take(long);
void take(int &);
void step();
struct Guard {
  ~Guard();
};
template <class T> void need(T) { static_assert(sizeof(T) == 4); }

// Without the cast, the argument would bind the reference.
void category(int x) { take((int)x); }

// The destructor runs before the call.
void scope() {
  if (1)
    Guard held;
  step();
}

// The dead statements decide the type, and check a size.
auto deduced() {
  if (0)
    return 1;
  throw 0;
}
void asserted(int x) {
  if (0)
    need(x);
}

// Without the parentheses, it would be a pointer to a member.
struct Cell {
  int value;
  int *address() { return &(Cell::value); }
};

// The name of the function would also find the overload in the namespace.
namespace other {
struct Item;
void visit(Item *);
} // namespace other
void visit(void *);
void through_a_pointer(other::Item *item) {
  auto f1 = visit;
  f1(item);
}

namespace other {
enum Kind { First };
int name(Kind);
} // namespace other
int name(int);

// The enumeration would find the function in its namespace.
int by_argument(other::Kind kind) {
  int t1 = kind;
  return name(t1);
}
//> int by_argument(other::Kind kind) {
//>   return name((int)kind);
//> }

struct __attribute__((packed)) Packed {
  char tag;
  int value;
};
inline int larger(const int &a, const int &b) { return a < b ? b : a; }
int overloaded(int);
int overloaded(long);
void zero(long);
void zero(void *);
using Pointer = int *;

// The reference would be misaligned.
int misaligned(Packed *p, int y) { return larger((int)p->value, y); }

// These casts select an overload.
int selected() { return ((int (*)(long))&overloaded)(3); }
void not_a_pointer() { zero((int)0); }

// Without the parentheses, the statement would declare an array.
void not_a_declaration(void *q) { (Pointer(q))[0] = 1; }

// The constant must stay one.
int stays_constant(int *out) {
  int t1 = 1 << 4;
  out[t1] = t1;
  const int size = 1 << 4;
  static_assert(size == 16);
  return size;
}
