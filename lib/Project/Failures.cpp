#include "Project/Failures.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace fold {
namespace {

constexpr size_t MaxNamed = 3;

/// Clang's first error without its place, or else the whole reason.
StringRef causeOf(const Failure &F) {
  const StringRef Error = StringRef(F.Reason).split("error: ").second;
  return Error.empty() ? StringRef(F.Reason) : Error.split('\n').first;
}

std::string messageFor(llvm::ArrayRef<const Failure *> Alike) {
  llvm::SetVector<StringRef> Files;
  for (const Failure *F : Alike)
    Files.insert(F->File);
  if (Files.size() == 1)
    return Alike.front()->message();
  const auto Others = Files.getArrayRef().drop_front();
  std::string Text = Alike.front()->message() +
                     "\nnote: " + std::to_string(Files.size()) +
                     " files fail with this error; the others are '" +
                     llvm::join(Others.take_front(MaxNamed), "', '") + "'";
  if (Others.size() > MaxNamed)
    Text += " and " + std::to_string(Others.size() - MaxNamed) +
            " more, which --format=json lists";
  return Text;
}

} // namespace

std::vector<std::string> toldOnce(llvm::ArrayRef<std::string> Errors,
                                  const std::set<Failure> &Failures) {
  std::map<StringRef, std::vector<const Failure *>> ByCause;
  std::map<std::string, const Failure *> ByMessage;
  for (const Failure &F : Failures) {
    ByCause[causeOf(F)].push_back(&F);
    ByMessage[F.message()] = &F;
  }
  std::vector<std::string> Result;
  for (const std::string &Error : Errors) {
    const auto Known = ByMessage.find(Error);
    if (Known == ByMessage.end())
      Result.push_back(Error);
    else if (const auto Alike = ByCause.extract(causeOf(*Known->second)))
      Result.push_back(messageFor(Alike.mapped()));
  }
  return Result;
}

} // namespace fold
