#include "Compile/Nvcc.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace fold {
namespace {

/// An option whose value follows an `=` or is the next word.
struct ValuedOption {
  StringRef Short;
  StringRef Long;
  /// What Clang puts before each item of the value, which is a list with
  /// commas. Empty if the option does not matter to the parse.
  StringRef Prefix;
};

constexpr ValuedOption ValuedOptions[] = {
    {"-D", "--define-macro", "-D"},
    {"-U", "--undefine-macro", "-U"},
    {"-I", "--include-path", "-I"},
    {"-isystem", "--system-include", "-isystem"},
    {"-include", "--pre-include", "--include="},
    {"-std", "--std", "-std="},
    {"-x", "--x", "-x"},
    {"-m", "--machine", "-m"},
    // Clang has none of these four, and so reports them as left out.
    {"-ftz", "--ftz", "--ftz="},
    {"-fmad", "--fmad", "--fmad="},
    {"-prec-div", "--prec-div", "--prec-div="},
    {"-prec-sqrt", "--prec-sqrt", "--prec-sqrt="},
    {"-o", "--output-file"},
    {"-odir", "--output-directory"},
    {"-MF", "--dependency-output"},
    {"-MT", "--dependency-target-name"},
    {"-gencode", "--generate-code"},
    {"-arch", "--gpu-architecture"},
    {"-code", "--gpu-code"},
    {"-ccbin", "--compiler-bindir"},
    {"-rdc", "--relocatable-device-code"},
    {"-maxrregcount", "--maxrregcount"},
    {"-t", "--threads"},
    {"-cudart", "--cudart"},
    {"-default-stream", "--default-stream"},
    {"-diag-suppress", "--diag-suppress"},
    {"-Werror", "--Werror"},
    {"-Xptxas", "--ptxas-options"},
    {"-Xnvlink", "--nvlink-options"},
    {"-Xlinker", "--linker-options"},
    {"-Xcudafe", "--cudafe-options"},
    {"-Xfatbin", "--fatbin-options"}};

/// Clang has options of these names that mean something else.
constexpr StringRef MisleadingSwitches[] = {
    "-G", "-dc", "-dw", "-dlto", "-ewp", "-lineinfo", "-objtemp"};

/// The items of a list. A backslash or double quotes protect a comma.
std::vector<std::string> itemsOf(StringRef List) {
  std::vector<std::string> Items(1);
  bool IsQuoted = false;
  while (!List.empty()) {
    if (List.consume_front("\\,")) {
      Items.back() += ',';
      continue;
    }
    IsQuoted ^= List.front() == '"';
    if (List.front() == ',' && !IsQuoted)
      Items.emplace_back();
    else
      Items.back() += List.front();
    List = List.drop_front();
  }
  return Items;
}

void addItems(StringRef Prefix, StringRef List,
              std::vector<std::string> &Result) {
  for (const std::string &Item : itemsOf(List))
    if (!Prefix.empty() && !Item.empty())
      Result.push_back(Prefix == "-x" && Item == "cu" ? "-xcuda"
                                                      : (Prefix + Item).str());
}

} // namespace

std::vector<std::string> fromNvcc(llvm::ArrayRef<std::string> Words) {
  std::vector<std::string> Result;
  for (size_t I = 0; I < Words.size(); ++I) {
    const StringRef Word = Words[I];
    const StringRef Name = Word.split('=').first;
    const auto TakeValue = [&]() -> StringRef {
      if (Name == Word && I + 1 < Words.size())
        return Words[++I];
      return Word.split('=').second;
    };
    const auto *Known = llvm::find_if(ValuedOptions, [Name](const auto &O) {
      return Name == O.Short || Name == O.Long;
    });
    if (Known != std::end(ValuedOptions)) {
      addItems(Known->Prefix, TakeValue(), Result);
    } else if (Name == "-Xcompiler" || Name == "--compiler-options") {
      llvm::SmallVector<StringRef> Passed;
      llvm::SplitString(TakeValue(), Passed, ", \"");
      Result.insert(Result.end(), Passed.begin(), Passed.end());
    } else if (Word.starts_with("-D") || Word.starts_with("-U") ||
               Word.starts_with("-I")) {
      addItems(Word.take_front(2), Word.drop_front(2), Result);
    } else if (Word == "-use_fast_math") {
      Result.push_back("-" + Words[I]);
    } else if (!llvm::is_contained(MisleadingSwitches, Word)) {
      Result.push_back(Words[I]);
    }
  }
  return Result;
}

} // namespace fold
