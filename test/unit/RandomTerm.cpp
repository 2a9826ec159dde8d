#include "RandomTerm.h"
#include "Simplify/Rules.h"
#include "llvm/Support/FormatVariadic.h"

namespace fold {
namespace {

/// All variables together have no more bits than this.
constexpr unsigned InputBits = 13;

constexpr Op Arithmetic[] = {
    Op::Add,      Op::Add,    Op::Subtract, Op::Subtract,   Op::Multiply,
    Op::Multiply, Op::Divide, Op::Divide,   Op::Remainder,  Op::Remainder,
    Op::BitAnd,   Op::BitOr,  Op::BitXor,   Op::ShiftRight, Op::ShiftLeft};
constexpr Op Comparisons[] = {Op::Less,         Op::Greater, Op::LessEqual,
                              Op::GreaterEqual, Op::Equal,   Op::NotEqual};

// X, Y and Z are any terms. A, B and C are constants, M and N constants or
// variables, and MN their product. K is a shift count, and P is 2^K.
constexpr const char *Shapes[] = {
    "X / M * M + X % M", "X - X / M * M", "(X - X % M) / M", "X * M / M",
    "X * MN / M", "X * M / MN", "X * M % MN", "(X * M + Y) / M",
    "(X * M + Y) % M", "(X * M + Y) / MN", "(X * M + Y) % MN",
    "(X * M + Y * M) / M", "(X * M - A) / M", "(X * M - A) % M", "X / M / N",
    "X / M % N", "X % MN % M", "X % M % MN", "X % MN / M", "X % M / MN",
    "X / MN * N + X % MN / M", "X / M % N * M + X % M",
    "X / MN * MN + X / M % N * M + X % M", "(X / M + A) / N", "(X / M + Y) % N",
    "(X % MN + Y) % M", "(X % M + M) % M", "(X % M * Y) % M", "(X + A) / B - C",
    "(X + A) % B", "(X * A + Y * B + C) / N", "(X * A + Y * B + C) % N",
    "(X / M * M + Y % M) / M", "(X / MN * MN + X % M) % N", "X / M * M",
    "(X + A) + B", "(X + A) * B - C", "X * A + X * B", "X * Y + X * Z",
    "(X + Y) - (Z + X)", "(X + A) * Y - X * Y", "-(X - Y)", "~X + A",
    "(X + Y) * (X - Y) + Y * Y", "(X >> K) * P + (X & P - 1)",
    "(X >> K) * P + X % P", "X >> K << K | X & P - 1", "(X * P + Y) >> K",
    "(X << K | Y & P - 1) >> K", "(X * P + Y) & P - 1", "(X >> K) / A",
    "X / A >> K", "(X & A) >> K", "(X & -P) / P", "X % P & A",
    "(X & P - 1) % A", "X & Y | X & Z", "(X ^ Y) & ~X", "X + A < Y + B",
    "X * A < B", "X * A == Y * A", "X * A + B != C", "X * Y < X * Z",
    "X * Y == X * Z", "X / A < B", "X / A == 0", "X >> K < A", "(X & A) == B",
    "X >= M && X < 2 * M ? X % M : Y", "X / A >= B", "(X + A) / B <= C",
    "X % M < M", "X - Y > A", "X / M * M <= X", "X < A && X < B",
    "X > A || X < B", "X < Y && Y < Z && X < Z", "X % MN == 0 && X % M == 0",
    "X != 0 && Y / X > A && X > B", "X % M == 0 ? X / M * M : Y",
    "X >= 0 && X < M ? X % M : X / M", "X < Y ? X : Y",
    "(X < Y ? X : Y) + (X < Y ? Y : X)", "X == Y ? X : Y",
    "(X ? Y + A : Y + B) - Y", "X ? (X ? Y : Z) : A", "(X < A ? X : A) < B",
    "X && Y || X && !Y", "X < 0 ? -X : X",
    // Digits.
    "X * M + Y % M < Z * M", "X * P + (Y & P - 1) >= A",
    "(X & 3) * 3 + (Y & 1) * 2 > 0", "X / A == B && X % A == C",
    "X >> K == A && (X & P - 1) >= B", "X / 2 + (X + 1) / 2",
    "(X + A) / N - X / N", "(X >> K) + (X + A >> K)", "X % N + (X + A) % N",
    "(X % N + A) / N + X / N", "A - (B - (X & 3)) / N", "(MN - 1 - X) / M",
    "(MN - 1 - X) % M", "(X & 3) * A % N", "X - (X >> K) * P",
    "X - (X + Y) / M * M", "(X * 2 + (Y & 1)) >> K",
    "(X >> 1 & 1) * 2 + (X >> 2) * 4", "(X >> K & 3) * P + (X & P - 1)",
    // Factors.
    "X * Y * A / (X * B)", "X * X + X * Y * 2 + Y * Y", "X * Z + X + Y * Z + Y",
    "X * -2 + Y",
    // Selections.
    "Z ? X + Y : X + A", "Z ? X * A : Y * A", "Z ? X - Y + A : A + X",
    "Z ? X >> K : Y >> K", "Z ? X < A : X < B", "(X < Y ? X : Y) == Y",
    "(X > Z ? X : Z) < (Y > Z ? Y : Z)",
    "(X < Y ? X : Y) < X ? (X < Y ? X : Y) : X", "X != Y && Z ? X : Y",
    "X == Y ? Y : X & Y",
    // Conditions.
    "X == A || X == B || X == C", "X < A && Y && X != B",
    "X > A && X < B || X > C", "(X > A) == (X < B)",
    "(X == Y ? 0 : X > Y ? 1 : -1) < A", "X + A < B || X == C",
    "X < Y || Z || X == Y", "X > A ? Y == 0 : Y != 0",
    "(X & A) == 0 && (X & B) == 0", "X & A || Y || X & P",
    "(X & A) == B && (X & C) != 0", "(X & A) != B && (X & A) != C",
    "X % P == 0 && X >> K & 1", "(X & Y) == Y && (X & Z) == Z",
    "X & Y || X & Z", "X & P ? P : 0", "(~X & A) == B",
    // Bits.
    "X + A & B", "X * A + Y & P - 1", "(X | A) ^ B", "(X | Y) & A | Y & ~A",
    "X >> K << 1 & A", "X << K >> 1 & A", "X & Y | Z | A & Y", "(X | A) < B",
    "(X ^ A) % P", "(uchar)(X & A)", "(char)(X | A) >> K", "X << K | Y << K",
    "X * (1 << Y)", "X / (1 << Y)", "A << X == B", "A >> X < B",
    "(A << X) + (B << X)", "X >> Y > X", "(X >> Y << Y) + (X & (1 << Y) - 1)",
    "(X & ~Y) + Y", "(X | Y) - (X & Y)", "(X ^ Y) + (X & Y) * A",
    "(X | Y) * A - (X ^ Z) - ~Y", "(X | Y | Z) - (X & Y) - Z", "X & -X",
    "(X & Y) == (X | Z)", "(X & Y) <= X", "(X | Y) < X",
    "(X & A) + (X & ~A & B)", "X * 2 + (Y & 1) == Z * 2 + (X & 1)",
    "X * M + Y % M != A", "(X * P + (Y & 3)) / 2 < A", "X * P + Y >> 1 > A",
    "X / A < Y / A ? X / A : Y / A", "X >> K >= Y >> K ? Y >> K : X >> K",
    "Z ? (X > A ? X : Y) : Y", "Z ? X : Y ? X : A", "X + M - 1 & ~(M - 1)"};

constexpr const char *FactShapes[] = {"X >= 0",
                                      "X >= 0",
                                      "X > 0",
                                      "X > 0",
                                      "X <= 0",
                                      "X != 0",
                                      "X < A",
                                      "X > A",
                                      "X >= 0 && X < A",
                                      "X >= 0 && X < Y",
                                      "X >= 0 && X < Y",
                                      "X > -A && X < B",
                                      "X < Y",
                                      "X <= Y",
                                      "X == Y",
                                      "X != Y",
                                      "X % M == 0",
                                      "X % A == B",
                                      "X + Y < A",
                                      "X * Y <= A",
                                      "!(X < A || Y < B)",
                                      "X / A == B",
                                      "X & A"};

Semantics randomDialect(Random &Choose, Assumptions Assume) {
  Semantics Dialect{.Assume = Assume};
  Dialect.IntWidth = Choose.among({4, 4, 4, 5, 5, 6, 6, 7, 8});
  Dialect.LongLongWidth = Choose.between(Dialect.IntWidth, 8);
  Dialect.CPlusPlus = Choose.oneIn(2);
  Dialect.SignedWraps = Choose.oneIn(4);
  Dialect.SignedShiftWraps = Dialect.CPlusPlus && Choose.oneIn(2);
  return Dialect;
}

} // namespace

RandomTerm::RandomTerm(uint64_t Seed, Assumptions Assume)
    : Choose(Seed), Text(randomDialect(Choose, Assume)),
      Usual(Text.typeNamed(Choose.oneIn(3) ? "unsigned" : "int").value()),
      MixesTypes(Choose.oneIn(3)) {
  unsigned Bits = 0;
  for (const char *Name : {"a", "b", "c", "d"}) {
    Type Ty = MixesTypes ? anyType() : Usual;
    if (Bits + Ty.Width > InputBits)
      Ty = Text.typeNamed(Choose.among({"char", "uchar"})).value();
    if (Bits + Ty.Width > InputBits || (Bits != 0 && Choose.oneIn(4)))
      break;
    Bits += Ty.Width;
    Leaves.push_back(Text.variable(Name, Ty, Choose.oneIn(2)));
  }
  Subject = fresh(Choose.among({1, 1, 2, 2, 2, 3}));
  if (MixesTypes && Choose.oneIn(4))
    Subject = Text.pool().convert(Subject, anyType());
  for (int Count = Choose.among({0, 0, 0, 1, 2, 3, 4}); Count > 0; --Count)
    addFact();
}

Type RandomTerm::anyType() {
  return Text
      .typeNamed(Choose.among({"bool", "char", "uchar", "int", "int",
                               "unsigned", "unsigned", "long", "ulong"}))
      .value();
}

Term RandomTerm::literal(int N) {
  TermPool &Pool = Text.pool();
  const Type Ty = MixesTypes && Choose.oneIn(4)
                      ? Pool.semantics().promoted(anyType())
                      : Usual;
  const Term Digits =
      Pool.number(Ty, std::min(Integer(std::abs(N)), Ty.range().Max));
  return N < 0 ? Pool.apply(Op::Negate, Digits) : Digits;
}

Term RandomTerm::constant() {
  const int Half = 1 << (Usual.Width - 1);
  if (Choose.oneIn(8))
    return literal(Choose.oneIn(2)
                       ? Choose.between(-Half, 2 * Half)
                       : Choose.among({Half, Half - 1, Half / 2, -Half}));
  return literal(Choose.among(
      {0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8, 12, -1, -1, -2, -3}));
}

Term RandomTerm::term(int Depth) {
  if (!Earlier.empty() && Choose.oneIn(6))
    return Choose.among(Earlier);
  if (Depth <= 0 || Choose.oneIn(3))
    return Choose.oneIn(8) ? constant() : Choose.among(Leaves);
  const Term Result = fresh(Depth);
  if (Result->Price.Operators <= 8)
    Earlier.push_back(Result);
  return Result;
}

Term RandomTerm::fresh(int Depth) {
  TermPool &Pool = Text.pool();
  const auto Operand = [&] { return term(Depth - 1); };
  const auto Condition = [&] {
    return Pool.apply(Choose.among(Comparisons),
                      {Operand(), Choose.oneIn(2) ? constant() : Operand()});
  };
  switch (Choose.between(0, 15)) {
  case 0:
    return Pool.apply(
        Choose.among({Op::Negate, Op::Negate, Op::Complement, Op::Not}),
        Operand());
  case 1:
    return MixesTypes ? Pool.cast(Operand(), anyType(), 0) : Condition();
  case 2:
    return Condition();
  case 3:
    return Choose.oneIn(2)
               ? Pool.apply(Choose.among({Op::And, Op::Or}),
                            {Condition(), Condition()})
               : Pool.apply(Op::Select, {Condition(), Operand(), Operand()});
  case 4:
  case 5:
    return Pool.apply(Choose.among(Arithmetic), {Operand(), Operand()});
  case 6:
  case 7:
  case 8:
    return Pool.apply(Choose.among(Arithmetic), {Operand(), constant()});
  case 9: {
    std::array<Term, MaxVariables> Bound{};
    return mutated(fromPattern(Choose.among(allRules()).From, Bound, Depth));
  }
  default:
    return mutated(fromShape(Choose.among(Shapes), Depth));
  }
}

Term RandomTerm::fromShape(llvm::StringRef Shape, int Depth) {
  TermPool &Pool = Text.pool();
  const auto Radix = [&] {
    return Choose.oneIn(3) ? Choose.among(Leaves) : constant();
  };
  const std::array Operands = {term(Depth - 1), term(Depth - 1),
                               term(Depth - 1)};
  const std::array Radices = {Radix(), Radix()};
  const Term Product = Pool.apply(Op::Multiply, Radices);
  const int Count = Choose.between(1, Usual.Width - 2);
  const std::pair<const char *, Term> Bindings[] = {
      {"X", Operands[0]},
      {"Y", Operands[1]},
      {"Z", Operands[2]},
      {"A", constant()},
      {"B", constant()},
      {"C", constant()},
      {"M", Radices[0]},
      {"N", Radices[1]},
      {"MN", Product->isKnown() ? Pool.constant(Product->Ty, Product->Known)
                                : Product},
      {"K", literal(Count)},
      {"P", literal(1 << Count)}};
  for (const auto &[Name, Bound] : Bindings)
    Text.bind(Name, Bound);
  return Text.parse(Shape);
}

Term RandomTerm::fromPattern(const Pattern &P,
                             llvm::MutableArrayRef<Term> Bound, int Depth) {
  TermPool &Pool = Text.pool();
  if (P.Shape == Pattern::Literal || P.Shape == Pattern::NegativeZero)
    return literal(P.Number);
  if (P.Shape == Pattern::Apply) {
    llvm::SmallVector<Term> Operands;
    for (const Pattern &Operand : P.Operands)
      Operands.push_back(fromPattern(Operand, Bound, Depth));
    return P.Kind == Op::Convert ? Operands.front()
                                 : Pool.apply(P.Kind, Operands);
  }
  Term &Slot = Bound[P.Number];
  if (!Slot)
    Slot = P.Shape == Pattern::ConstantVariable ? constant() : term(Depth - 1);
  return Slot;
}

/// Sometimes a near miss: the last operand is another, or comes first.
Term RandomTerm::mutated(Term T) {
  if (T->Operands.size() != 2 || !Choose.oneIn(4))
    return T;
  const Term Left = mutated(stripConversions(T->left()));
  const Term Right = stripConversions(T->right());
  if (Choose.oneIn(2))
    return Text.pool().apply(T->Kind, {Right, Left});
  return Text.pool().apply(T->Kind,
                           {Left, Choose.oneIn(2) ? term(0) : mutated(Right)});
}

void RandomTerm::addFact() {
  TermPool &Pool = Text.pool();
  if (Facts.empty() && Choose.oneIn(4)) {
    const Term Leaf = Choose.among(Leaves);
    if (const Term Assigned = term(1); !(Assigned->Leaves & Leaf->Leaves))
      Facts.push_back({Pool.make(Op::Equal, Type::boolean(),
                                 {Leaf, Pool.convert(Assigned, Leaf->Ty)}),
                       true});
    return;
  }
  const Term Condition = fromShape(Choose.among(FactShapes), 0);
  if (Condition->Leaves != 0)
    Facts.push_back({Pool.convert(Condition, Type::boolean())});
}

std::string RandomTerm::describe() {
  const Semantics &Dialect = Text.pool().semantics();
  std::string Result = llvm::formatv("{0}{1}{2}, int of {3} bits, long of {4};",
                                     Dialect.CPlusPlus ? "C++" : "C",
                                     Dialect.SignedShiftWraps ? "20" : "",
                                     Dialect.SignedWraps ? " -fwrapv" : "",
                                     Dialect.IntWidth, Dialect.LongLongWidth);
  for (const Term Leaf : Leaves)
    Result += " " + Text.print(Leaf->Ty) + " " + Text.print(Leaf) +
              (Leaf->Own.contains(Trait::Readable) ? ";" : " (guarded);");
  return Result + " given {" + Text.print(Facts) + "}\n  " +
         Text.print(Subject);
}

} // namespace fold
