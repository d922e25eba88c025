#pragma once

#include "core/support/result.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace fp {

std::string pathText(const std::filesystem::path& path);
/// The path that UTF-8 text names.
std::filesystem::path pathOfText(std::string_view text);

Result<std::string> readFile(const std::filesystem::path& path, Count maxBytes);

/// Takes the next bytes of a file. False means that writing has failed and the producer should stop.
using ByteSink = std::function<bool(std::string_view)>;

/// Replaces `path` with what `produce` writes, all at once. On any failure the old file stays whole.
Status writeFile(const std::filesystem::path& path, const std::function<Status(const ByteSink&)>& produce);
Status writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Writes the bytes of the file `source` as `writeFile` does.
Status copyFile(const std::filesystem::path& source, const std::filesystem::path& path);

/// The file that writing to `path` replaces, at the end of any links. A read-only file or a folder is refused.
Result<std::filesystem::path> writableTarget(const std::filesystem::path& path);

Message cannotWrite(const std::filesystem::path& path, std::error_code error);

/// A name that nothing else uses, whose file or folder is removed at the end of the scope.
class ScratchFile {
public:
    explicit ScratchFile(const std::filesystem::path& folder);
    ~ScratchFile();
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Leaves the file where it is at the end of the scope.
    void keep() { kept_ = true; }

private:
    std::filesystem::path path_;
    bool kept_ = false;
};

} // namespace fp
