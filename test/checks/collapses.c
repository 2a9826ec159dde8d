// RUN: %expect %s --level=all -- -std=c17
// From `all` up a collapse is folded, and the finding keeps the bug's message.

int empty(int n) { return n < 0 && n > 5; } // FIXED(fold-constant-condition): return 0;  | never true
int full(int m) { return m != 2 || m != 1; } // FIXED(fold-constant-condition): return 1;  | always true
int arms(int c, int n) { return c ? n : n; } // FIXED(fold-constant-condition): return n;  | both arms
int itself(int a, int b) { return a + (b - b); } // FIXED(fold-erased-operand): return a;  | both operands of '-' are 'b'
int silenced(int n) { return n < 0 && n > 5; } /* NOLINT(fold-constant-condition) */ // KEPT: nor folded under another name
unsigned wraps(void) { return 7200000u * 1024u / 1000u; } // WARNS(fold-suspicious-constant): before it is divided
unsigned long long cast(void) { return (unsigned long long)(200000u * 300000u); } // WARNS(fold-suspicious-constant): widened

int through_local(int first, int count) {
  int last = first + count;
  return last < first; // WARNS(fold-erased-operand): relies on signed overflow
}
void unpack(const unsigned char *in, int *out) {
  out[0] = in[0] << 8 | in[1];
  out[1] = in[2] << 8 | in[2]; // WARNS(fold-erased-operand): 'in[2]' is used twice
}
