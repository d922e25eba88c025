#pragma once

#include "core/support/result.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace fp {

/// The name of each temporary folder inside an export's destination starts with this prefix.
inline constexpr std::string_view temporaryFolderPrefix = ".fabricplan-";

/// Returns a path as UTF-8 text.
std::string pathText(const std::filesystem::path& path);
/// Returns the path that UTF-8 text names.
std::filesystem::path pathOfText(std::string_view text);

/// Returns the bytes of a file or a pipe, or an error if there are more than `maxBytes`.
Result<std::string> readFile(const std::filesystem::path& path, Count maxBytes);

/// A sink takes the next bytes of a file. It returns false if writing has failed and the producer should stop.
using ByteSink = std::function<bool(std::string_view)>;

/// Replaces `path` atomically with what `produce` writes, so that any failure leaves the old file intact. The file
/// keeps its mode, a symbolic link stays a link, and a read-only file is an error. A pipe or a device is written
/// directly.
Status writeFile(const std::filesystem::path& path, const std::function<Status(const ByteSink&)>& produce);
Status writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Copies the file `source` to `path`, with the guarantees of `writeFile`.
Status copyFile(const std::filesystem::path& source, const std::filesystem::path& path);

/// Returns the file that writing to `path` would replace, after following any symbolic links. Returns an error if that
/// is a read-only file or a folder.
Result<std::filesystem::path> writableTarget(const std::filesystem::path& path);

/// Returns the absolute UTF-8 name under which Qt can create `path`. Qt would resolve ".." without regard to links, and
/// would take a name that starts with ":" for a resource.
Result<std::string> nameForQt(const std::filesystem::path& path);

/// Returns the error for a failed write. It omits temporary folders from the path, so that it names the destination.
Message cannotWrite(const std::filesystem::path& path, const std::string& reason);
Message cannotWrite(const std::filesystem::path& path, std::error_code error);

} // namespace fp
