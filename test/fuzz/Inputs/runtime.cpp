// Runs each function of `before` and `after` on the same inputs, and compares
// what they show. It also stands in for UBSan's runtime, so that undefined
// behaviour excuses one statement rather than ending the program.
//
// Its arguments are the number of inputs, the assumption that the fixes were made
// under, and 1 if they were made for another width of `long`. Inputs are chosen to
// satisfy the assumption, and what breaks it is excused.
//
// Prints "fault STATEMENT WHAT" for the first fault in a function, and
// "compared STATEMENT" for each statement that was defined on some input.
#include <cfenv>
#include <cmath>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <vector>

#define OTHER 1 // The widest `Bits`.
#include "observe.h"

extern "C" int before(int function), after(int function);

__int128 integers[3];
double reals[2];
Bits bits;
int shared;
unsigned char bytes[8];
Colour colour;
int *alias = &shared, *cursor, table[16];
Ints ints[2];
Shorts shorts[2];
Naturals naturals[2];
Floats floats[2];

namespace {

struct Record {
  int Statement;
  bool Undefined;
  const char *Type;
  unsigned __int128 Integer;
  long double Real;
  uint64_t Effects;
};

constexpr int MaxRecords = 400;

struct Trace {
  Record Records[MaxRecords];
  int Size;
  enum { Returned, Undefined, Full } End;
};

Trace *Current;
sigjmp_buf Escape;
bool Undefined;
uint64_t Effects, Input;
unsigned Laps;

// Under fast-math, results may differ only where something is rounded, and in
// the sign of zero.
bool FastMath;
bool NonNegative;
// Whether the new text, too, may break the assumption.
bool ExcusesNewText;
// A fix takes it as parsed whether a type of 64 bits is `long` or `long long`.
bool ConfusesLongs;

uint64_t mix(uint64_t X) {
  X = (X ^ X >> 31) * 0x9E3779B97F4A7C15 + 1;
  X = (X ^ X >> 29) * 0xD6E8FEB86659FD93;
  return X ^ X >> 32;
}

/// Small numbers keep expressions defined; those by a power of two break them.
__int128 drawInteger(uint64_t R, unsigned Wildness) {
  static const int Powers[] = {7, 8, 15, 16, 29, 30, 31, 31, 31, 32, 62, 63, 63, 64, 127};
  const unsigned Kind = R % 16;
  R /= 16;
  if (Kind >= Wildness)
    return Wildness == 0 ? R % (Kind < 8 ? 8 : 70) : int(R % 41) - 20;
  if (Kind % 4 == 3)
    return int64_t(mix(R)) >> R % 56;
  const auto Near = ((unsigned __int128)1 << Powers[R % 15]) + int(R / 16 % 5) - 2;
  return R & 1 << 20 ? Near : -Near;
}

/// Under `non-negative`, clears the sign bit of a number of that many bits.
__int128 allowed(__int128 Value, unsigned Bits) {
  return NonNegative ? Value & ((__int128(1) << (Bits - 1)) - 1) : Value;
}

double drawReal(uint64_t R) {
  if (FastMath)
    return (int(R % 65) - 32) / 4.0;
  static const double Special[] = {0.0, -0.0, 1, -1, 0.1, 10, INFINITY, -INFINITY, NAN,
                                   5e-324, 1e-45, 3e38, 1.7e308, 16777217, -0.0, 3};
  return R % 3 == 0 ? Special[R / 3 % 16] : (int(R / 3 % 20001) - 10000) / 77.0;
}

int firstValueOfShared() { return allowed(int(Input % 19) - 5, 32); }

/// UBSan does not look at vectors, so signed lanes are too small to overflow.
void setVectors() {
  uint64_t R = ~Input;
  for (int Vector = 0; Vector < 2; ++Vector)
    for (int Lane = 0; Lane < 4; ++Lane) {
      R = mix(R);
      ints[Vector][Lane] = allowed(int(R % 41) - 20, 5);
      shorts[Vector][Lane] = allowed(int(R % 7) - 3, 3);
      naturals[Vector][Lane] = ExcusesNewText ? R % 9 : drawInteger(R, 6);
      floats[Vector][Lane] = drawReal(R);
    }
}

void setInputs() {
  static const unsigned Wildness[] = {0, 0, 0, 1, 1, 6, 6, 14};
  uint64_t R = Input;
  const auto Next = [&] { return drawInteger(R = mix(R), Wildness[Input % 8]); };
  for (__int128 &Each : integers)
    Each = allowed(Next(), 127 >> Input / 8 % 5);
  for (double &Each : reals)
    Each = drawReal(R = mix(R));
  for (unsigned char &Each : bytes)
    Each = Next();
  // All of the last field is set, whatever width the program gives it.
  memset(&bits, int(Next()), sizeof bits);
  bits.u3 = Next(), bits.s5 = allowed(Next(), 5), bits.u31 = Next(), bits.u32 = Next();
  bits.s32 = allowed(Next(), 32), bits.u40 = Next(), bits.l9 = allowed(Next(), 9);
  colour = Colour(Next() & 7);
  shared = firstValueOfShared();
  cursor = table + 1 + Input % 15;
  cursor[-1] = allowed(Next(), 32);
  setVectors();
}

/// Notes whether anything was rounded since the last call.
void checkExactness() {
  if (FastMath && fetestexcept(FE_ALL_EXCEPT)) {
    Undefined = true;
    feclearexcept(FE_ALL_EXCEPT);
  }
}

[[noreturn]] void end(decltype(Trace::End) Why) {
  Current->End = Why;
  siglongjmp(Escape, 1);
}

void record(int Statement, const char *Type, unsigned __int128 Integer, long double Real) {
  checkExactness();
  if (Undefined && Statement < 0)
    end(Trace::Undefined);
  if (Current->Size == MaxRecords)
    end(Trace::Full);
  Current->Records[Current->Size++] = {abs(Statement), Undefined, Type, Integer, Real, Effects};
  Undefined = false;
  Effects = 0;
  shared = firstValueOfShared();
}

/// Returns whether there is such a function.
bool run(int (*Program)(int), int Function, Trace &Into) {
  Current = &Into;
  Into.Size = Effects = Laps = Undefined = 0;
  setInputs();
  if (sigsetjmp(Escape, 0))
    return true;
  checkExactness();
  Undefined = false;
  bool Exists = true;
  try {
    Exists = Program(Function);
  } catch (int) {
    // Like a return, this ends the trace.
  }
  checkExactness();
  Into.End = Undefined ? Trace::Undefined : Trace::Returned;
  return Exists;
}

bool isSameType(std::string_view A, std::string_view B) {
  return A == B || (ConfusesLongs && A.ends_with("long") && B.ends_with("long") &&
                    A.front() == B.front());
}

bool isSame(long double A, long double B) {
  if (std::isnan(A))
    return std::isnan(B);
  return A == B && (FastMath || std::signbit(A) == std::signbit(B));
}

void print(const char *Name, const Record &R) {
  printf(" %s (%s) %lld %.21Lg;", Name, R.Type, (long long)R.Integer, R.Real);
}

bool fault(int Statement, const char *What, const Record *Old = {}, const Record *New = {}) {
  printf("fault %d %s:", Statement, What);
  if (Old)
    print("was", *Old), print("is", *New);
  printf(" called with %lld, %lld, %lld, %.17g, %.17g\n", (long long)integers[0],
         (long long)integers[1], (long long)integers[2], reals[0], reals[1]);
  return false;
}

bool agree(const Trace &Before, const Trace &After, std::vector<bool> &Compared) {
  for (int I = 0; I < Before.Size; ++I) {
    const Record &Old = Before.Records[I], &New = After.Records[I];
    // A division or an index ends the run, so an excused statement may have been the last.
    if (I == After.Size)
      return ((Old.Undefined || ExcusesNewText) && After.End == Trace::Undefined) ||
             fault(Old.Statement, After.End == Trace::Undefined ? "now undefined" : "not reached");
    if (Old.Statement != New.Statement)
      return fault(Old.Statement, "not reached");
    if (Old.Undefined || (New.Undefined && ExcusesNewText)) {
      // One expression may be shown twice.
      while (I + 1 < Before.Size && I + 1 < After.Size &&
             Before.Records[I + 1].Statement == Old.Statement)
        ++I;
      continue;
    }
    if (New.Undefined)
      return fault(Old.Statement, "now undefined");
    if (!isSameType(Old.Type, New.Type) || Old.Integer != New.Integer ||
        !isSame(Old.Real, New.Real))
      return fault(Old.Statement, "another value", &Old, &New);
    if (Old.Effects != New.Effects)
      return fault(Old.Statement, "other effects");
    if (Compared.size() <= size_t(Old.Statement))
      Compared.resize(Old.Statement + 1);
    Compared[Old.Statement] = true;
  }
  if (ExcusesNewText && After.End == Trace::Undefined)
    return true;
  if (Before.End != Trace::Returned || (After.End == Trace::Returned && After.Size == Before.Size))
    return true;
  return fault(After.Size ? After.Records[After.Size - 1].Statement : 0, "another ending");
}

} // namespace

#define DEFINE(T)                                                                                 \
  void show(int Statement, T Value) {                                                             \
    __is_floating_point(T) ? record(Statement, #T, 0, Value) : record(Statement, #T, Value, 0);   \
  }
EACH_TYPE(DEFINE)

#define DEFINE_VECTOR(T)                                                                          \
  void show_vector(int Statement, T Value) {                                                      \
    for (int Lane = 0; Lane < 4; ++Lane)                                                          \
      record(Statement, #T, 0, Value[Lane]);                                                      \
  }
EACH_VECTOR(DEFINE_VECTOR)

void show_pointer(int Statement, const int *Value) {
  show(Statement, uintptr_t(Value) - uintptr_t(table));
}
void show_long(int Statement, long Value) { show(Statement, Value); }
void show_double(int Statement, double Value) { show(Statement, Value); }

void show_variadic(int Statement, int Kind, ...) {
  va_list List;
  va_start(List, Kind);
  Kind == 'i'   ? show(Statement, va_arg(List, int))
  : Kind == 'l' ? show(Statement, va_arg(List, long))
  : Kind == 'L' ? show(Statement, va_arg(List, __int128))
  : Kind == 'd' ? show(Statement, va_arg(List, double))
                : show(Statement, va_arg(List, long double));
  va_end(List);
}

void settle(int Statement) { show(-Statement, 0); }
void stop() {
  checkExactness();
  end(Undefined ? Trace::Undefined : Trace::Returned);
}
int tired() { return ++Laps % 5 == 0; }

void scramble(void *Variable, unsigned long Size) {
  memset(Variable, Size == 1 ? Input & 1 : Input % 3 * 0x7F + 1, Size);
}

int tick(int Name) {
  Effects = mix(Effects + Name);
  return allowed(drawInteger(mix(Effects + Input), 1), 32);
}
unsigned utick(int Name) { return tick(Name); }
double ftick(int Name) { return tick(Name) / (FastMath ? 4.0 : 3.0); }
int bump() { return shared += tick(0) % 8; }

int toss() {
  // Throwing is slow, so it is rare.
  if (mix(Input + ++Laps) % 8 == 0)
    throw 1;
  return tick(9);
}

#define RECOVER(Name)                                                                             \
  extern "C" void __ubsan_handle_##Name##_minimal() { Undefined = true; }
RECOVER(add_overflow)
RECOVER(sub_overflow)
RECOVER(mul_overflow)
RECOVER(negate_overflow)
RECOVER(shift_out_of_bounds)
RECOVER(float_cast_overflow)
RECOVER(pointer_overflow)
RECOVER(implicit_conversion)
RECOVER(invalid_builtin)
extern "C" void __ubsan_handle_divrem_overflow_minimal() { end(Trace::Undefined); }
extern "C" void __ubsan_handle_out_of_bounds_minimal() { end(Trace::Undefined); }

int main(int, char **Arguments) {
  // With -fwrapv, UBSan lets the least integer be divided by -1.
  struct sigaction Trap = {};
  Trap.sa_handler = [](int) { end(Trace::Undefined); };
  Trap.sa_flags = SA_NODEFER;
  sigaction(SIGFPE, &Trap, nullptr);
  // The new text also runs where the old is undefined, and may then index anywhere.
  sigaction(SIGSEGV, &Trap, nullptr);

  const std::string_view Assumption = Arguments[2];
  ConfusesLongs = atoi(Arguments[3]);
  FastMath = Assumption == "fast-math";
  NonNegative = Assumption == "non-negative";
  ExcusesNewText = FastMath || Assumption == "no-overflow";

  static Trace Before, After;
  std::vector<bool> Compared;
  const int Inputs = atoi(Arguments[1]);
  for (int Function = 0; run(before, Function, Before); ++Function)
    for (int I = 0; I < Inputs; ++I) {
      Input = mix(uint64_t(Function) * Inputs + I);
      run(before, Function, Before);
      run(after, Function, After);
      if (!agree(Before, After, Compared))
        break;
    }
  for (size_t I = 0; I < Compared.size(); ++I)
    if (Compared[I])
      printf("compared %zu\n", I);
}
