#include "core/io/folder_export.h"

#include "core/io/file_transaction.h"
#include "core/io/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

namespace fp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recordSuffix = ".fabricplan-files";
constexpr std::size_t checksumDigits = 16;

bool isRecord(const fs::path& name) {
    return pathText(name).ends_with(recordSuffix);
}

/// The 64-bit FNV-1a hash of a file, which tells whether it has changed. It is empty if the file cannot be read.
std::string checksumOf(const fs::path& path) {
    constexpr std::size_t chunkBytes = 65536;
    std::ifstream file(path, std::ios::binary);
    std::uint64_t hash = 0xCBF29CE484222325;
    std::string chunk(chunkBytes, '\0');
    while (file.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
        for (const char byte : std::string_view(chunk).substr(0, file.gcount())) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
        }
    }
    return file.eof() ? fmt::format("{:016x}", hash) : std::string();
}

bool staysInside(const fs::path& name) {
    return !name.has_root_path() && std::ranges::count(name, fs::path("..")) == 0;
}

/// One export to a folder. A "name" is a path within that folder.
class FolderUpdate {
public:
    FolderUpdate(fs::path folder, const OutputRules& rules) : folder_(std::move(folder)), rules_(rules) {}

    Status run(const std::string& exportName, const std::function<Status(const fs::path&)>& produce) {
        if (Status made = transaction_.makeFolder(folder_); !made) {
            return made;
        }
        const auto scratch = transaction_.makeTemporaryFolder(folder_);
        if (!scratch) {
            return scratch.error();
        }
        scratch_ = *scratch;
        if (Status produced = produce(scratch_); !produced) {
            return produced;
        }
        if (Status recorded = writeRecord(pathOfText(fmt::format(".{}{}", exportName, recordSuffix))); !recorded) {
            return recorded;
        }
        for (const auto& [name, checksum] : produced_) {
            readRecord(name);
        }
        for (const auto& [name, checksum] : produced_) {
            if (Status allowed = checkReplaceable(name); !allowed) {
                return allowed;
            }
        }
        return apply();
    }

private:
    Status writeRecord(const fs::path& record) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(scratch_)) {
            const fs::path name = entry.path().lexically_relative(scratch_);
            if (entry.is_directory()) {
                subfolders_.insert(name);
            } else {
                produced_[name] = checksumOf(entry.path());
            }
        }
        std::string text =
            "# Fabricplan wrote these files. It replaces or removes them only while they are unchanged.\n";
        for (const auto& [name, checksum] : produced_) {
            text += fmt::format("{} {}\n", checksum, pathText(name));
        }
        produced_[record] = "";
        return writeFile(scratch_ / record, text);
    }

    /// Notes what an earlier export wrote, if `record` is its record. That may list the records of subfolders.
    void readRecord(const fs::path& record) {
        std::error_code absent;
        if (!isRecord(record) || !fs::is_regular_file(folder_ / record, absent) ||
            !recordsRead_.insert(record).second) {
            return;
        }
        std::ifstream file(folder_ / record, std::ios::binary);
        for (std::string line; std::getline(file, line);) {
            if (line.find(' ') != checksumDigits) {
                continue;
            }
            const fs::path name =
                (record.parent_path() / pathOfText(line.substr(checksumDigits + 1))).lexically_normal();
            if (staysInside(name)) {
                earlier_[name].insert(line.substr(0, checksumDigits));
                readRecord(name);
            }
        }
    }

    bool isAsWritten(const fs::path& name, const std::string& checksum) const {
        const auto written = earlier_.find(name);
        return isRecord(name) || (written != earlier_.end() && written->second.contains(checksum));
    }

    Status checkReplaceable(const fs::path& name) const {
        const fs::path path = folder_ / name;
        if (Status apart = checkNotAnInput(rules_.inputs, path); !apart) {
            return apart;
        }
        if (const auto target = writableTarget(path); !target) {
            return target.error();
        }
        std::error_code absent;
        if (rules_.overwrite || !fs::is_regular_file(path, absent) || fs::is_empty(path, absent)) {
            return Done{};
        }
        const std::string checksum = checksumOf(path);
        if (checksum == produced_.at(name) || isAsWritten(name, checksum)) {
            return Done{};
        }
        return Message::tr("%1 is in the way: it was edited, or the folder has no record of it. Nothing was changed. "
                           "Move it, choose another folder, or replace it with --overwrite.")
            .with(pathText(path));
    }

    /// A file that the user has edited, locked, linked or given as an input has become theirs.
    bool isRemovable(const fs::path& name) const {
        const fs::path path = folder_ / name;
        std::error_code absent;
        return fs::is_regular_file(fs::symlink_status(path, absent)) && checkNotAnInput(rules_.inputs, path) &&
               writableTarget(path) && isAsWritten(name, checksumOf(path));
    }

    Status install(const fs::path& name) {
        const fs::path path = folder_ / name;
        std::error_code absent;
        if (fs::is_other(path, absent)) {
            // A pipe or a device cannot be replaced.
            return copyFile(scratch_ / name, path);
        }
        const auto target = writableTarget(path);
        return target ? transaction_.replace(*target, scratch_ / name) : target.error();
    }

    Status apply() {
        std::vector<fs::path> removed;
        std::vector<fs::path> kept;
        for (const auto& [name, checksums] : earlier_) {
            std::error_code absent;
            if (produced_.contains(name) || !fs::exists(folder_ / name, absent)) {
                continue;
            }
            if (!isRemovable(name)) {
                kept.push_back(name);
                continue;
            }
            if (Status gone = transaction_.remove(folder_ / name); !gone) {
                return gone;
            }
            removed.push_back(name);
        }
        for (const fs::path& name : subfolders_) {
            if (Status made = transaction_.makeFolder(folder_ / name); !made) {
                return made;
            }
        }
        for (const auto& [name, checksum] : produced_) {
            if (Status installed = install(name); !installed) {
                return installed;
            }
        }
        transaction_.commit();
        for (const fs::path& name : removed) {
            removeEmptyFolders(name.parent_path());
        }
        for (const fs::path& name : kept) {
            if (rules_.warn) {
                rules_.warn(Message::tr("%1 is from an earlier export and is out of date. It stays, because it was "
                                        "edited, is read-only, is a link or is an input.")
                                .with(pathText(folder_ / name)));
            }
        }
        return Done{};
    }

    void removeEmptyFolders(fs::path name) const {
        std::error_code notEmpty;
        while (!name.empty() && !fs::is_symlink(folder_ / name, notEmpty) && fs::remove(folder_ / name, notEmpty)) {
            name = name.parent_path();
        }
    }

    fs::path folder_;
    const OutputRules& rules_;
    FileTransaction transaction_;
    fs::path scratch_;
    std::set<fs::path> subfolders_;
    std::map<fs::path, std::string> produced_; ///< The checksum of each new file.
    /// A file in a subfolder can be in two records, which differ if that subfolder was exported again on its own.
    std::map<fs::path, std::set<std::string>> earlier_;
    std::set<fs::path> recordsRead_;
};

} // namespace

Status writeFolder(const fs::path& path, const std::string& exportName, const OutputRules& rules,
                   const std::function<Status(const fs::path&)>& produce) {
    return FolderUpdate(path, rules).run(exportName, produce);
}

} // namespace fp
