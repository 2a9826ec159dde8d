#include "Notation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/ErrorHandling.h"

using llvm::StringRef;

namespace fold {
namespace {

Precedence tighter(Precedence P) {
  return static_cast<Precedence>(static_cast<int>(P) + 1);
}

StringRef wordAt(StringRef Text) {
  return Text.take_while([](char C) { return llvm::isAlnum(C); });
}

/// The binary operator with the longest spelling that starts \p Text.
std::optional<Op> binaryOperatorAt(StringRef Text) {
  std::optional<Op> Found;
  for (auto Code = static_cast<int>(Op::Multiply);
       Code <= static_cast<int>(Op::Or); ++Code) {
    const StringRef Spelling = infoOf(static_cast<Op>(Code)).Spelling;
    if (Text.starts_with(Spelling) &&
        (!Found || Spelling.size() > infoOf(*Found).Spelling.size()))
      Found = static_cast<Op>(Code);
  }
  return Found;
}

} // namespace

std::optional<Type> Notation::typeNamed(StringRef Name) const {
  const Semantics &Dialect = Pool.semantics();
  const bool Signed = !Name.starts_with("u");
  return llvm::StringSwitch<std::optional<Type>>(
             Name == "unsigned" ? "int" : Name.drop_front(Signed ? 0 : 1))
      .Case("bool", Type::boolean())
      .Case("char", Type::integer(Rank::Narrow, Dialect.IntWidth / 2, Signed))
      .Case("int", Type::integer(Rank::Int, Dialect.IntWidth, Signed))
      .Case("long", Type::integer(Rank::Long, Dialect.LongLongWidth, Signed))
      .Default(std::nullopt);
}

Term Notation::variable(StringRef Name, Type Ty, bool IsReadable) {
  Term &Entry = Bindings[Name];
  if (!Entry) {
    Entry = Pool.leaf(Ty, Names.size(),
                      IsReadable ? Traits{Trait::Variable, Trait::Readable}
                                 : Traits{Trait::Variable});
    Names.push_back(Name.str());
  }
  return Entry;
}

bool Notation::consume(StringRef Token) {
  const bool Found = Rest.consume_front(Token);
  Rest = Rest.ltrim();
  return Found;
}

void Notation::expect(StringRef Token) {
  if (Token.empty() ? !Rest.empty() : !consume(Token))
    llvm::report_fatal_error("unexpected text at '" + Rest + "'");
}

Term Notation::parse(StringRef Text, StringRef Default) {
  Rest = Text.ltrim();
  DefaultType = typeNamed(Default).value();
  const Term Result = parseConditional();
  expect("");
  return Result;
}

std::vector<Fact> Notation::parseFacts(StringRef Text, StringRef Default) {
  llvm::SmallVector<StringRef> Parts;
  Text.split(Parts, ',', -1, false);
  std::vector<Fact> Facts;
  for (const StringRef Part : Parts) {
    const auto [Left, Right] = Part.split(":=");
    const Term First = parse(Left, Default);
    if (Right.empty()) {
      Facts.push_back({Pool.convert(First, Type::boolean())});
      continue;
    }
    const Term Assigned = Pool.convert(parse(Right, Default), First->Ty);
    Facts.push_back(
        {Pool.make(Op::Equal, Type::boolean(), {First, Assigned}), true});
  }
  return Facts;
}

Term Notation::parseConditional() {
  const Term Condition = parseBinary(Precedence::Or);
  if (!consume("?"))
    return Condition;
  const Term Then = parseConditional();
  expect(":");
  return Pool.apply(Op::Select, {Condition, Then, parseConditional()});
}

Term Notation::parseBinary(Precedence Loosest) {
  Term Left = parseOperand();
  for (std::optional<Op> O;
       (O = binaryOperatorAt(Rest)) && infoOf(*O).Binds >= Loosest;) {
    expect(infoOf(*O).Spelling);
    Left = Pool.apply(*O, {Left, parseBinary(tighter(infoOf(*O).Binds))});
  }
  return Left;
}

Term Notation::parseLiteral() {
  uint64_t Magnitude = 0;
  if (Rest.consumeInteger(0, Magnitude))
    llvm::report_fatal_error("expected an operand at '" + Rest + "'");
  const bool Unsigned = consume("u");
  const bool Long = consume("l");
  Type Ty = typeNamed(Long ? "long" : "int").value();
  Ty.Signed = !Unsigned;
  return Pool.number(Ty, toInteger(llvm::APInt(64, Magnitude), false));
}

Term Notation::parseOperand() {
  for (const Op O : {Op::Plus, Op::Negate, Op::Complement, Op::Not})
    if (consume(infoOf(O).Spelling))
      return Pool.apply(O, parseOperand());
  const bool IsGrouped = consume("(");
  const StringRef Word = wordAt(Rest);
  if (!IsGrouped) {
    if (Word.empty() || llvm::isDigit(Word.front()))
      return parseLiteral();
    expect(Word);
    return variable(Word, DefaultType);
  }
  if (const std::optional<Type> Ty = typeNamed(Word)) {
    expect(Word);
    expect(")");
    return Pool.cast(parseOperand(), *Ty, 0);
  }
  const Term Inner = parseConditional();
  expect(")");
  return Inner;
}

std::string Notation::print(Type Ty) const {
  for (const char *Name :
       {"bool", "char", "uchar", "int", "unsigned", "long", "ulong"})
    if (typeNamed(Name) == Ty)
      return Name;
  return "long long";
}

std::string Notation::print(Term T, Precedence Loosest) const {
  if (T->is(Op::Convert))
    return print(T->left(), Loosest);
  if (T->is(Op::Truth))
    return "!!" + print(T->left(), Precedence::Prefix);
  const auto Operand = [&](unsigned Index, Precedence Context) {
    const Term Part = T->Operands[Index];
    const bool IsTested = Part->is(Op::Truth) && takesCondition(T->Kind, Index);
    return print(IsTested ? Part->left() : Part, Context);
  };
  if (T->is(Op::Leaf))
    return Names[T->Id];
  if (T->is(Op::Constant))
    return llvm::toString(T->Known.front().Bits, 10, T->Ty.Signed) +
           (T->Ty.Signed || T->Ty.Class < Rank::Int ? "" : "u") +
           (T->Ty.Class >= Rank::Long ? "l" : "");
  const OpInfo Info = infoOf(T->Kind);
  std::string Text;
  if (T->is(Op::Select))
    Text = Operand(0, Precedence::Or) + " ? " + print(T->Operands[1]) + " : " +
           print(T->right());
  else if (T->Operands.size() == 1)
    Text = (T->is(Op::Cast) ? "(" + print(T->Ty) + ")" : Info.Spelling.str()) +
           Operand(0, Info.Binds);
  else
    Text = Operand(0, Info.Binds) + " " + Info.Spelling.str() + " " +
           Operand(1, tighter(Info.Binds));
  return Info.Binds < Loosest ? "(" + Text + ")" : Text;
}

std::string Notation::print(llvm::ArrayRef<Fact> Facts) const {
  std::vector<std::string> Texts;
  for (const Fact &F : Facts)
    Texts.push_back(F.IsDefinition ? print(F.Condition->left()) +
                                         " := " + print(F.Condition->right())
                                   : print(F.Condition));
  return llvm::join(Texts, ", ");
}

} // namespace fold
