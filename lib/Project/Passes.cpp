#include "Project/Passes.h"
#include "Project/Shard.h"
#include "llvm/ADT/STLExtras.h"

using llvm::ArrayRef;
using llvm::Expected;

namespace fold {

void surveyAll(ArrayRef<Task> Tasks, const Project &P, const Workers &Pool,
               Survey &Into) {
  Pool.run(
      "analysing", Tasks.size(),
      [&](size_t I) { return serialize({.Seen = surveyUnit(Tasks[I], P)}); },
      [&](size_t I, Expected<std::string> Output) {
        Expected<Shard> Part =
            Output ? parseShard(*Output) : Expected<Shard>(Output.takeError());
        if (!Part) {
          Into.Failures.insert({P.nameOf(Tasks[I].What.File),
                                llvm::toString(Part.takeError()),
                                /*Crashed=*/true});
          return;
        }
        Into.merge(Part->Seen);
      });
}

std::vector<std::vector<unsigned>> scanAll(ArrayRef<Unit> Units,
                                           ArrayRef<std::string> Files,
                                           const Project &P,
                                           const Workers &Pool) {
  std::vector<std::vector<unsigned>> Read(Units.size());
  Pool.run(
      "following includes", Units.size(),
      [&](size_t I) {
        std::string Marks(Files.size(), '-');
        for (const unsigned File : filesReadBy(Units[I], P, Files))
          Marks[File] = '+';
        return Marks;
      },
      [&](size_t I, Expected<std::string> Output) {
        const auto Marks = llvm::expectedToOptional(std::move(Output));
        for (unsigned File = 0; File < Files.size(); ++File)
          if (!Marks || Marks->size() != Files.size() || (*Marks)[File] == '+')
            Read[I].push_back(File);
      });
  return Read;
}

std::vector<std::string> parseAll(ArrayRef<Unit> Units, const Overlay &NewText,
                                  const Project &P, const Workers &Pool) {
  std::vector<std::string> Errors(Units.size());
  Pool.run(
      "checking the edits", Units.size(),
      [&](size_t I) { return errorsIn(Units[I], P, NewText); },
      [&](size_t I, Expected<std::string> Output) {
        Errors[I] = Output ? *Output : llvm::toString(Output.takeError());
      });
  return Errors;
}

} // namespace fold
