// Prints the type and the bytes of what each case computes, or "undefined".
#include <errno.h>
#include <setjmp.h>
#include <stdio.h>

static sigjmp_buf escape;
static int run(int number);

static void show(const char *type, const void *value, int size) {
  printf("%s=", errno ? "error" : type);
  // The rest of an x87 number is padding.
  if (__LDBL_MANT_DIG__ == 64 && !__builtin_strcmp(type, "long double"))
    size = 10;
  while (size--)
    printf("%02x", ((const unsigned char *)value)[size]);
  putchar(';');
}

// The padding of a _BitInt is unspecified, so integers are widened.
#define SHOW_REAL(T) \
  __attribute__((overloadable)) static void put(T value) { show(#T, &value, sizeof value); }
#define SHOW_INTEGER(T) \
  __attribute__((overloadable)) static void put(T value) { \
    const __int128 wide = value; \
    show(#T, &wide, sizeof wide); \
  }

#ifdef __cplusplus
extern "C" {
#endif
#define HANDLE(name) void __ubsan_handle_##name##_minimal(void) { siglongjmp(escape, 1); }
HANDLE(add_overflow)
HANDLE(sub_overflow)
HANDLE(mul_overflow)
HANDLE(negate_overflow)
HANDLE(divrem_overflow)
HANDLE(shift_out_of_bounds)
HANDLE(float_cast_overflow)
HANDLE(invalid_builtin)
#ifdef __cplusplus
}
#endif

int main(void) {
  for (volatile int number = 0;; ++number) {
    errno = 0;
    if (sigsetjmp(escape, 0))
      printf("undefined");
    else if (!run(number))
      return 0;
    putchar('\n');
  }
}
