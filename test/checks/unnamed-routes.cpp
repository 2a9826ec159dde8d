// A chosen type can reach an operand through declarations that no code names.
// RUN: %expect %s --level=all -- -std=c++20

#include <functional>
#include <ranges>

#ifdef SMOOTH
typedef double real;
#else
typedef int real;
#endif

template <class T = real> struct Early;
template <class T> struct Early { T x; };
template <class T> struct Late { T x; };
template <class T = real> struct Late;
template <class T = int> struct Fixed;
template <class T> struct Fixed { T x; };
template <class T = real> T make();
template <class T> T make() { return 1; }
bool by_early_default(Early<> v, int b) { return !(v.x < b); } // KEPT: NaNs
bool by_late_default(Late<> v, int b) { return !(v.x < b); } // KEPT: NaNs
bool by_function_default(int b) { return !(make() < b); } // KEPT: NaNs
bool by_fixed_default(Fixed<> v, int b) { return !(v.x < b); } // FIXED: return v.x >= b;

template <class T> struct Box { T x; Box(double); };
Box(double) -> Box<real>;
bool by_guide(double d, int b) { return !(Box(d).x < b); } // KEPT: NaNs
bool without_guide(double d, int b) { return !(Box<int>(d).x < b); } // FIXED: return Box<int>(d).x >= b;

namespace rows { struct Row {}; real *begin(Row &), *end(Row &); }
namespace friends { struct Row { friend real *begin(Row &), *end(Row &); }; }
namespace vectors { struct Vector {}; real operator*(Vector, Vector); }
namespace plain { struct Row {}; int *begin(Row &), *end(Row &); }
using std::ranges::range_value_t;
using Product = std::invoke_result_t<std::multiplies<>, vectors::Vector, vectors::Vector>;
bool by_begin(range_value_t<rows::Row> a, int b) { return !(a < b); } // KEPT: NaNs
bool by_friend(range_value_t<friends::Row> a, int b) { return !(a < b); } // KEPT: NaNs
bool by_operator(Product a, int b) { return !(a < b); } // KEPT: NaNs
bool by_fixed_begin(range_value_t<plain::Row> a, int b) { return !(a < b); } // FIXED: return a >= b;
