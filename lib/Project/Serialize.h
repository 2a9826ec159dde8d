// Turns plain structs into JSON and back. A struct lists its members once, in
// `Keys`, and that list drives both `encode` and `decode`.

#ifndef FOLD_PROJECT_SERIALIZE_H
#define FOLD_PROJECT_SERIALIZE_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <concepts>

namespace fold {

/// Parses JSON. Nesting deeper than any of our formats is an error, because the
/// parser would recurse.
llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef Text);

/// The name and version that a stored file starts with.
struct StoredFormat {
  llvm::StringRef Name;
  int64_t Version;

  /// An object that holds the name and the version, for the rest to be added.
  llvm::json::Object header() const;

  /// Parses \p Text, which must be an object in this format, of this version or
  /// an earlier one.
  llvm::Expected<llvm::json::Value> parse(llvm::StringRef Text) const;
};

template <typename T, typename Member> struct Key {
  llvm::StringLiteral Name;
  Member T::*Field;
  bool MayBeAbsent = false;
};
template <typename T, typename Member>
constexpr Key<T, Member> key(llvm::StringLiteral Name, Member T::*Field) {
  return {Name, Field};
}

/// A key that older files lack. The member then keeps its default value.
template <typename T, typename Member>
constexpr Key<T, Member> laterKey(llvm::StringLiteral Name, Member T::*Field) {
  return {Name, Field, /*MayBeAbsent=*/true};
}

/// The members of \p T that are stored, as a tuple of `key`s.
template <typename T> inline constexpr auto Keys = nullptr;

/// Whether \p T is stored as a list of values in the order of its keys, and not
/// as an object. That suits small, numerous values: a json::Object takes
/// kilobytes of memory.
template <typename T> inline constexpr bool StoredAsList = false;

template <typename T>
concept Optional = requires(T V) { V.has_value(); };
template <typename T>
concept Pair = requires(T V) { V.second; };
template <typename T>
concept Container = requires(T V) { V.begin(); };
template <typename T>
concept Map = requires { typename T::mapped_type; };

/// A map is a list of pairs. A string that is not UTF-8 is `{"hex": "..."}`.
template <typename T> llvm::json::Value encode(const T &V) {
  if constexpr (std::same_as<T, std::string>) {
    return llvm::json::isUTF8(V) ? llvm::json::Value(V)
                                 : llvm::json::Object{{"hex", llvm::toHex(V)}};
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<unsigned>(V);
  } else if constexpr (std::integral<T>) {
    return V;
  } else if constexpr (Optional<T>) {
    return V ? encode(*V) : nullptr;
  } else if constexpr (Pair<T>) {
    return llvm::json::Array{encode(V.first), encode(V.second)};
  } else if constexpr (Container<T>) {
    llvm::json::Array Items;
    for (const auto &Item : V)
      Items.push_back(encode(Item));
    return Items;
  } else if constexpr (StoredAsList<T>) {
    return std::apply(
        [&](auto... K) { return llvm::json::Array{encode(V.*K.Field)...}; },
        Keys<T>);
  } else {
    llvm::json::Object Fields;
    std::apply([&](auto... K) { ((Fields[K.Name] = encode(V.*K.Field)), ...); },
               Keys<T>);
    return Fields;
  }
}

inline bool reject(llvm::json::Path At, llvm::StringLiteral Why) {
  At.report(Why);
  return false;
}

template <typename T>
bool decode(const llvm::json::Value &V, T &Out, llvm::json::Path At);

template <Container T>
bool decodeItem(const llvm::json::Value &V, T &Out, llvm::json::Path At) {
  if constexpr (Map<T>) {
    const llvm::json::Array *Both = V.getAsArray();
    if (!Both || Both->size() != 2)
      return reject(At, "expected a pair");
    typename T::key_type First;
    return decode(Both->front(), First, At.index(0)) &&
           decode(Both->back(), Out[std::move(First)], At.index(1));
  } else {
    typename T::value_type Item;
    const bool Valid = decode(V, Item, At);
    Out.insert(Out.end(), std::move(Item));
    return Valid;
  }
}

template <typename T>
bool decode(const llvm::json::Value &V, T &Out, llvm::json::Path At) {
  const llvm::json::Object *Fields = V.getAsObject();
  if constexpr (std::same_as<T, std::string>) {
    const auto Hex = Fields ? Fields->getString("hex") : std::nullopt;
    return (Hex && llvm::tryGetFromHex(*Hex, Out)) || fromJSON(V, Out, At);
  } else if constexpr (std::same_as<T, bool>) {
    return fromJSON(V, Out, At);
  } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
    const std::optional<uint64_t> Number = V.getAsUINT64();
    Out = static_cast<T>(Number.value_or(0));
    return Number == static_cast<uint64_t>(Out) ||
           reject(At, "expected a count");
  } else if constexpr (Optional<T>) {
    return V.getAsNull() || decode(V, Out.emplace(), At);
  } else if constexpr (Container<T>) {
    const llvm::json::Array *Items = V.getAsArray();
    if (!Items)
      return reject(At, "expected an array");
    for (const auto [Index, Item] : llvm::enumerate(*Items))
      if (!decodeItem(Item, Out, At.index(Index)))
        return false;
    return true;
  } else if constexpr (StoredAsList<T>) {
    const llvm::json::Array *Items = V.getAsArray();
    if (!Items || Items->size() != std::tuple_size_v<decltype(Keys<T>)>)
      return reject(At, "expected an array with one value for each field");
    const llvm::json::Value *Next = Items->data();
    return std::apply(
        [&](auto... K) {
          return (decode(*Next++, Out.*K.Field, At.field(K.Name)) && ...);
        },
        Keys<T>);
  } else {
    if (!Fields)
      return reject(At, "expected an object");
    const auto DecodeField = [&](auto K) {
      const llvm::json::Value *Field = Fields->get(K.Name);
      return Field ? decode(*Field, Out.*K.Field, At.field(K.Name))
                   : K.MayBeAbsent || reject(At.field(K.Name), "missing value");
    };
    return std::apply([&](auto... K) { return (DecodeField(K) && ...); },
                      Keys<T>);
  }
}

/// \p Value as one line of JSON.
template <typename T> std::string toText(const T &Value) {
  std::string Text;
  llvm::raw_string_ostream(Text) << encode(Value);
  return Text;
}

template <typename T> llvm::Expected<T> fromText(llvm::StringRef Text) {
  llvm::Expected<llvm::json::Value> Parsed = parseJson(Text);
  if (!Parsed)
    return Parsed.takeError();
  T Result;
  llvm::json::Path::Root Root;
  if (!decode(*Parsed, Result, Root))
    return Root.getError();
  return Result;
}

} // namespace fold

#endif
