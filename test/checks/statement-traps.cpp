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
