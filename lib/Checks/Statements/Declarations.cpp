#include "Checks/Statements/Declarations.h"
#include "AST/WrittenType.h"
#include "Checks/Statements/Hazards.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold::statements {
namespace {

bool isPlainVariable(const Decl *D) {
  const auto *Variable = dyn_cast<VarDecl>(D);
  if (!Variable || isa<DecompositionDecl>(D) || !Variable->hasLocalStorage() ||
      Variable->hasAttr<CleanupAttr>() || Variable->isConstexpr() ||
      Variable->getLocation().isMacroID())
    return false;
  const QualType T = Variable->getType();
  const AutoType *Deduced = T->getContainedAutoType();
  if (T->isVariablyModifiedType() || (Deduced && Deduced->isDecltypeAuto()))
    return false;
  return Variable->hasInit() ? (T->isRealType() || T->isPointerType()) &&
                                   Variable->getInitStyle() == VarDecl::CInit
                             : !T.isDestructedType();
}

/// The name of \p T for a cast, if it is a plain number or a pointer to a type
/// with a plain name.
std::string spellType(QualType T, const ASTContext &Context) {
  const std::string Name =
      T.getUnqualifiedType().getAsString(Context.getPrintingPolicy());
  const auto IsPlain = [](char C) {
    return llvm::isAlnum(C) || StringRef("_ *").contains(C);
  };
  return llvm::all_of(Name, IsPlain) && !T->getContainedAutoType() &&
                 !T.getUnqualifiedType().hasQualifiers()
             ? Name
             : "";
}

} // namespace

DeclarationReader::DeclarationReader(Body &Into, ExpressionReader &Values,
                                     const DeclSet &Escaped, Origins &Types,
                                     ArrayRef<std::string> Globs)
    : Into(Into), Values(Values), Escaped(Escaped), Types(Types) {
  for (const std::string &Glob : Globs)
    Temporaries.push_back(llvm::cantFail(llvm::GlobPattern::create(Glob)));
}

Local *DeclarationReader::track(const VarDecl &Variable) {
  const ASTContext &Context = Into.Make.context();
  const ValueType Ty = Types.typeOf(Variable);
  const QualType T = Variable.getType();
  // The initializers of a constructor may keep the address of a parameter.
  if (Escaped.contains(&Variable) || Variable.hasAttrs() ||
      !Variable.getIdentifier() || T.isVolatileQualified() ||
      Types.mayBeVolatile(Variable) || T->isReferenceType() ||
      T->isVariablyModifiedType() ||
      !(T->isPointerType() || (Ty.Model && T->isBuiltinType())) ||
      (Ty.Model && Into.Make.dialect().hasExcessPrecision(*Ty.Model)) ||
      (isa<ParmVarDecl>(Variable) && isa<CXXConstructorDecl>(Into.Function)))
    return nullptr;
  const StringRef Name = Variable.getName();
  Local &Result = Into.Locals.emplace_back(Local{&Variable});
  Result.Read = &Into.Make.make(
      {.Kind = Form::Variable, .Ty = Ty, .Gaps = {Name}, .Variable = &Result});
  if (!endsInMacro(typeWrittenIn(Variable), SourceLocation(), Context))
    Result.TypeName = Into.Make.save(spellType(T, Context));
  Result.IsTemporary =
      llvm::isDigit(Name.back()) ||
      llvm::any_of(Temporaries, [Name](const llvm::GlobPattern &Glob) {
        return Glob.match(Name);
      });
  Values.Tracked[&Variable] = &Result;
  return &Result;
}

/// The text before the declarator, or before its comma, ends at \p From.
std::optional<Declarator>
DeclarationReader::declaratorOf(const VarDecl &Variable, unsigned From) {
  const std::optional<ByteRange> Name = Values.textOf(Variable.getLocation());
  const std::optional<ByteRange> Last =
      Values.textOf(Variable.hasInit() ? Variable.getInit()->getSourceRange()
                                       : SourceRange(Variable.getEndLoc()));
  if (!Name || !Last || Name->Begin < From || Last->End < Name->End)
    return std::nullopt;
  Values.hide({From, Name->Begin});
  Values.hide({Name->End, Variable.hasInit() ? Last->Begin : Last->End});
  const StringRef Before = Into.textOf({From, Name->Begin});
  const size_t Stars =
      Before.substr(Before.rtrim("* \t").size()).ltrim().size();
  Declarator Result{{static_cast<unsigned>(Name->Begin - Stars), Last->End},
                    &Variable};
  const StringRef After =
      Into.textOf({Name->End, Variable.hasInit() ? Last->Begin : Last->End});
  if (After.trim() == (Variable.hasInit() ? "=" : ""))
    Result.Variable = track(Variable);
  if (Result.Variable)
    Result.Variable->NameEnd = Name->End;
  return Result;
}

std::optional<llvm::SmallVector<Declarator, 1>>
DeclarationReader::read(const DeclStmt &S, ByteRange Text) {
  if (!llvm::all_of(S.decls(), isPlainVariable) || S.getEndLoc().isMacroID())
    return std::nullopt;
  llvm::SmallVector<Declarator, 1> Result;
  unsigned Done = Text.Begin;
  bool IsSeparable = true;
  for (const Decl *D : S.decls()) {
    const std::optional<Declarator> Next =
        declaratorOf(*cast<VarDecl>(D), Done);
    if (!Next)
      return std::nullopt;
    const StringRef Before = Into.textOf({Done, Next->Text.Begin}).trim();
    IsSeparable &=
        S.isSingleDecl() ||
        (Result.empty() ? Before.find_first_of("*(&") == StringRef::npos
                        : Before == ",");
    Result.push_back(*Next);
    Done = Next->Text.End;
  }
  Values.hide({Done, Text.End});
  IsSeparable &= Into.textOf({Done, Text.End}).trim() == ";" &&
                 Into.Outline.directivesIn(Text).empty();
  for (const Declarator &Part : Result)
    if (Part.Variable)
      Part.Variable->IsRemovable = IsSeparable;
  return Result;
}

void DeclarationReader::noteInitializer(const Declarator &Part,
                                        Action &Initializer) {
  Local *Variable = Part.Variable;
  if (!Variable)
    return;
  Initializer.Initializes = Variable;
  const Expression &Value = *Initializer.Root;
  const QualType T = Variable->Declaration->getType();
  Variable->IsNamedConstant =
      !Variable->IsTemporary && T.isConstQualified() && mayBeConstant(Value) &&
      !Into.Make.dialect().Assume.contains(Assumption::NamedConstants);
  if (!T->getContainedAutoType() || Types.isOneBuild())
    return;
  // A deduced type changes with whatever changes the initializer's.
  Expression Read = *Variable->Read;
  if (!Value.is(Form::Arithmetic)) {
    Read.Ty.Origin = Value.Ty.Origin;
  } else {
    const auto Changes = [&](Build B) {
      return typeIn(Value, B, Into.Make.dialect()) != Read.Ty.Model;
    };
    const llvm::SmallVector<Build> Builds =
        buildsFor(&Value, Into.Make.dialect());
    const auto IsChosen = [](const Expression &E) {
      return E.Ty.Origin.IsChosen;
    };
    Read.Ty.Origin =
        Builds.empty() || llvm::any_of(Builds, Changes)
            ? TypeOrigin{Variable->Declaration, anyPart(Value, IsChosen)}
            : TypeOrigin();
  }
  Read.Ty.IsUncertain = Value.Ty.IsUncertain;
  Variable->Read = &Into.Make.make(std::move(Read));
}

void DeclarationReader::noteNames(const DeclStmt &S, unsigned Position) {
  for (const Decl *D : S.decls()) {
    if (const auto *Named = dyn_cast<NamedDecl>(D);
        Named && Named->getIdentifier())
      Into.Declared[Named->getName()].push_back(Position);
    // These change what any name may mean.
    Values.Failed |= isa<UsingDirectiveDecl, UsingEnumDecl, LabelDecl>(D) ||
                     (isa<FunctionDecl, UsingDecl>(D) &&
                      !cast<NamedDecl>(D)->getIdentifier());
  }
}

} // namespace fold::statements
