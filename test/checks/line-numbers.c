// A fix may join lines, which would give `__LINE__` another value.
// RUN: %rewrites %s --level=all -- -std=c17
#define HERE __LINE__
#define FIRST 1

int direct(int line) {
  return !(line
           ==
           __LINE__);
}

int by_macro(int line) {
  return !(line
           ==
           HERE);
}

#define STEP case __LINE__:
int resumed(int state, int x) {
  switch (state) {
  STEP return x
    * 1; STEP return 2;
  }
  return 0;
}

int constant(int line) {
  return !(line
           ==
           FIRST);
}
//> int constant(int line) {
//>   return line != FIRST;
//> }
