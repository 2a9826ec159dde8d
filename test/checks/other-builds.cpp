// In C++, a conditional can also choose how a name is found or an argument is passed.
// RUN: %expect %s --level=all -- -std=c++20

struct Small { unsigned char id; static unsigned char last; [[noreturn]] static void fail(); };
struct Large { unsigned id; static unsigned last; static void fail(); };
namespace small { extern unsigned char count; }
namespace large { extern unsigned count; }

#ifdef LARGE
using Layout = Large;
using large::count;
void adjust(unsigned &);
#else
using Layout = Small;
using small::count;
void adjust(unsigned);
#endif
void show(unsigned);

int qualified() { return Layout::last % 256; } // KEPT: another class
int direct() { return Small::last % 256; } // FIXED: return Small::last;
int imported() { return count % 256; } // KEPT: another variable
struct Record : Layout {
  int bucket() { return id % 256; } // KEPT: another base
};

unsigned exits(unsigned i) {
  if (i > 7)
    Layout::fail();
  return i % 8; // KEPT: the other one returns
}
unsigned bound(unsigned i) {
  if (i > 7)
    return 0;
  adjust(i);
  return i % 8; // KEPT: the call may write i
}
unsigned copied(unsigned i) {
  if (i > 7)
    return 0;
  show(i);
  return i % 8; // FIXED: return i;
}
