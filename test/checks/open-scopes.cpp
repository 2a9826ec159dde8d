// An attribute or a macro may hide that a scope lets its names out.
// RUN: %expect %s --level=all -- -std=c++20

#define PACKED __attribute__((packed))
#define UNION union
#define EXTERN_C extern "C"
int level, depth, width, limit, height;

struct Sensor {
  union __attribute__((packed)) {
    int raw;
#ifdef SMOOTH
    float level;
#endif
  };
  union PACKED {
    int first;
#ifdef SMOOTH
    float depth;
#endif
  };
  UNION {
    int second;
#ifdef SMOOTH
    float width;
#endif
  };
#ifdef SMOOTH
  enum __attribute__((packed)) { limit = 0x80000001u };
#endif
  struct Inner {
#ifdef SMOOTH
    float height;
#endif
  };
  float by_attribute() { return level + 4 - 4; } // KEPT: it may be the float
  float by_macro() { return depth + 4 - 4; } // KEPT: likewise
  float by_key() { return width + 4 - 4; } // KEPT: likewise
  long long by_enumerator() { return limit * 2 / 2; } // KEPT: it may be unsigned
  float closed() { return height + 4 - 4; } // FIXED: return height;
};

int scale(long);
EXTERN_C {
#ifdef SMOOTH
float scale(int);
#endif
}
float by_linkage(int a) { return scale(a) + 4 - 4; } // KEPT: it may call the other
