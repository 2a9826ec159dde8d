// The C++ part of observe.h: calls and declarations that tell apart the types
// and the value categories of an argument.

template <class T> void show_reference(int statement, const T &value) {
  show(statement, value);
  show(statement, false);
}
template <class T> void show_reference(int statement, const T &&value) {
  show(statement, value);
  show(statement, true);
}
template <class T> void show_forwarded(int statement, T &&value) {
  show(statement, value);
  show(statement, __is_reference(T));
}
template <class T, class U>
void show_identity(int statement, const T &value, const U &variable) {
  show(statement, (const void *)&value == (const void *)&variable);
}
template <class T> void show_first(int statement, const T (&list)[1]) {
  show(statement, list[0]);
}
template <class T> void negate(T &variable) { variable = ~(unsigned)variable; }

inline int null_or_number(void *) { return 0; }
inline int null_or_number(...) { return 1; }

struct Box {
  long which;
#define CONSTRUCT(T) explicit Box(T value) : which(sizeof(T) * 4 + ((T)-1 < 0) * 2 + !value) {}
  EACH_TYPE(CONSTRUCT)
};

template <class T> struct Held {
  T value;
  Held(T given) : value(given) {}
};

// Its destructor writes to a variable.
template <class T> struct Restore {
  T &variable;
  ~Restore() { negate(variable); }
};

// Only argument-dependent lookup finds these.
namespace wire {
struct Out {};
#define PUT(T) inline void put(Out, int statement, T value) { show(statement, value); }
EACH_TYPE(PUT)
inline void field(Out, int statement, long double value) { show(statement, value); }
inline void field(Out, int statement, int &) { show(statement, 'i'); }
inline void field(Out, int statement, unsigned &) { show(statement, 'u'); }
inline void field(Out, int statement, double &) { show(statement, 'd'); }
} // namespace wire
static wire::Out out;

struct Stream {
  int statement;
#define MEMBERS(T)                                                                \
  friend void operator<<(Stream to, T value) { show(to.statement, value); }       \
  void operator[](T value) { show(statement, value); }
  EACH_TYPE(MEMBERS)
  template <class T> void write(T value) { show(statement, value); }
  template <class T> void operator=(T value) { show(statement, value); }
};

struct Placed {
  template <class T> void *operator new(__SIZE_TYPE__, Stream to, T value) noexcept {
    to.write(value);
    return nullptr;
  }
};

// A call of this goes through one of its conversions.
template <class T> using Shower = void (*)(int, T);
static struct {
#define CONVERT(T) operator Shower<T>() const { return show; }
  EACH_TYPE(CONVERT)
} surrogate;
