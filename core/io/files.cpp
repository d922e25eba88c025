#include "core/io/files.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace fp {
namespace fs = std::filesystem;
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

constexpr std::string_view scratchPrefix = ".fabricplan-";

/// The standard library cannot force bytes to the disk, so without POSIX a power cut may still lose them.
bool reachesDisk([[maybe_unused]] std::FILE* file) {
#if __has_include(<unistd.h>)
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == EROFS;
#else
    return true;
#endif
}

Status writeTo(const fs::path& place, const char* mode, const fs::path& shownAs,
               const std::function<Status(const ByteSink&)>& produce) {
    File file(std::fopen(place.string().c_str(), mode));
    if (!file) {
        return cannotWrite(shownAs, lastError());
    }
    std::error_code error;
    Status produced = produce([&](std::string_view bytes) {
        if (!error && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
            error = lastError();
        }
        return !error;
    });
    if (!error && (std::fflush(file.get()) != 0 || !reachesDisk(file.get()) || std::fclose(file.release()) != 0)) {
        error = lastError();
    }
    if (error) {
        return cannotWrite(shownAs, error);
    }
    return produced;
}

} // namespace

std::string pathText(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path pathOfText(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Message cannotWrite(const fs::path& path, std::error_code error) {
    // A folder is put together under a scratch name, and the user knows its files by where they are going.
    fs::path shown;
    for (const fs::path& part : path) {
        if (!pathText(part).starts_with(scratchPrefix)) {
            shown /= part;
        }
    }
    return Message::tr("Cannot write %1: %2.").with(pathText(shown), error.message());
}

Result<std::string> readFile(const fs::path& path, Count maxBytes) {
    const auto cannotRead = [&] {
        const std::error_code error = lastError();
        return Message::tr("Cannot read %1: %2.").with(pathText(path), error.message());
    };
    const File file(std::fopen(path.string().c_str(), "rb"));
    if (!file) {
        return cannotRead();
    }
    std::string bytes;
    std::array<char, 65536> buffer{};
    while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
        bytes.append(buffer.data(), size);
        if (std::ssize(bytes) > maxBytes) {
            return Message::tr("%1 is larger than the limit of %2 MB.").with(pathText(path), maxBytes >> 20);
        }
    }
    if (std::ferror(file.get()) != 0) {
        return cannotRead();
    }
    return bytes;
}

Result<fs::path> writableTarget(const fs::path& path) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (error == std::errc::too_many_symbolic_link_levels) {
        return cannotWrite(path, error);
    }
    // Renaming would get past a read-only file, and would replace a link in place of what it points to.
    if (fs::exists(old) && !fs::is_other(old) && !File(std::fopen(path.string().c_str(), "ab"))) {
        return cannotWrite(path, lastError());
    }
    fs::path target = path;
    while (fs::is_symlink(fs::symlink_status(target, error))) {
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target;
}

Status writeFile(const fs::path& path, const std::function<Status(const ByteSink&)>& produce) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    const bool stream = path == "/dev/stdout" || path == "/dev/stderr" || path.parent_path() == "/dev/fd";
    if (stream || (fs::exists(old) && !fs::is_regular_file(old))) {
        // A pipe or a device cannot be replaced, and a folder fails here with the right reason.
        return writeTo(path, "ab", path, produce);
    }
    const auto target = writableTarget(path);
    if (!target) {
        return target.error();
    }
    const ScratchFile scratch(target->parent_path());
    if (Status written = writeTo(scratch.path(), "wbx", path, produce); !written) {
        return written;
    }
    if (fs::exists(old)) {
        fs::permissions(scratch.path(), old.permissions(), error);
    }
    fs::rename(scratch.path(), *target, error);
    if (error) {
        return cannotWrite(path, error);
    }
    return Done{};
}

Status writeFile(const fs::path& path, std::string_view bytes) {
    return writeFile(path, [&](const ByteSink& sink) -> Status {
        sink(bytes);
        return Done{};
    });
}

Status copyFile(const fs::path& source, const fs::path& path) {
    constexpr std::size_t chunkBytes = 1 << 20;
    return writeFile(path, [&](const ByteSink& sink) -> Status {
        std::ifstream file(source, std::ios::binary);
        for (std::string chunk(chunkBytes, '\0'); file.read(chunk.data(), std::ssize(chunk)).gcount() > 0;) {
            sink(std::string_view(chunk).substr(0, file.gcount()));
        }
        return file.eof() ? Status(Done()) : Message::tr("Cannot read %1.").with(pathText(source));
    });
}

ScratchFile::ScratchFile(const fs::path& folder) {
    std::random_device random;
    path_ = folder / fmt::format("{}{:08x}{:08x}.tmp", scratchPrefix, random(), random());
}

ScratchFile::~ScratchFile() {
    if (!kept_) {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }
}

} // namespace fp
