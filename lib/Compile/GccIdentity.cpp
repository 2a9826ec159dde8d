#include "Compile/GccIdentity.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace fold {
namespace {

constexpr const char *IdentityMacros[] = {"__GNUC__",
                                          "__GNUC_MINOR__",
                                          "__GNUC_PATCHLEVEL__",
                                          "__GNUG__",
                                          "__clang__",
                                          "__clang_major__",
                                          "__clang_minor__",
                                          "__clang_patchlevel__",
                                          "__clang_version__",
                                          "__llvm__"};

/// Swaps the two sets of definitions whenever the preprocessor passes between
/// the user's code and the system's.
class IdentitySwitch : public PPCallbacks {
public:
  IdentitySwitch(Preprocessor &PP, const CompilerFacts &Facts) : PP(PP) {
    for (const char *Name : IdentityMacros)
      SetAside.emplace_back(PP.getIdentifierInfo(Name),
                            numberMacro(Facts.valueOf(Name)));
  }

  void FileChanged(SourceLocation Where, FileChangeReason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    const SourceManager &Sources = PP.getSourceManager();
    // The buffer with the predefined macros is no file.
    const bool InUserCode =
        !SrcMgr::isSystem(Kind) &&
        Sources.getFileEntryRefForID(Sources.getFileID(Where));
    if (std::exchange(IsGcc, InUserCode) == InUserCode)
      return;
    for (auto &[Name, Definition] : SetAside) {
      MacroInfo *Current = PP.getMacroInfo(Name);
      if (Definition)
        PP.appendDefMacroDirective(Name, Definition, Where);
      else if (Current)
        PP.appendMacroDirective(Name, new (PP.getPreprocessorAllocator())
                                          UndefMacroDirective(Where));
      Definition = Current;
    }
  }

private:
  /// Null, which stands for no definition, if \p Number is empty.
  MacroInfo *numberMacro(StringRef Number) {
    if (Number.empty())
      return nullptr;
    Token Value;
    Value.startToken();
    Value.setKind(tok::numeric_constant);
    PP.CreateString(Number, Value);
    MacroInfo *Macro = PP.AllocateMacroInfo(Value.getLocation());
    Macro->setTokens(Value, PP.getPreprocessorAllocator());
    Macro->setDefinitionEndLoc(Value.getLocation());
    return Macro;
  }

  Preprocessor &PP;
  bool IsGcc = false;
  /// The definitions that are not in force at present.
  std::vector<std::pair<IdentifierInfo *, MacroInfo *>> SetAside;
};

} // namespace

void poseAsGcc(Preprocessor &PP, const CompilerFacts &Facts) {
  PP.addPPCallbacks(std::make_unique<IdentitySwitch>(PP, Facts));
}

} // namespace fold
