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

constexpr std::string_view manifestSuffix = ".fabricplan-files";
constexpr std::size_t checksumDigits = 16;

bool isManifest(const fs::path& name) {
    return pathText(name).ends_with(manifestSuffix);
}

/// Returns the 64-bit FNV-1a hash of a file in hexadecimal, or an empty string if the file cannot be read.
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

/// Performs one export to a folder. A "name" is a path relative to that folder.
class FolderUpdate {
public:
    FolderUpdate(fs::path folder, const OutputRules& rules) : folder_(std::move(folder)), rules_(rules) {}

    Status run(const std::string& exportName, const std::function<Status(const fs::path&)>& produce) {
        if (Status made = transaction_.makeFolder(folder_); !made) {
            return made;
        }
        const auto temporary = transaction_.makeTemporaryFolder(folder_);
        if (!temporary) {
            return temporary.error();
        }
        temporaryFolder_ = *temporary;
        if (Status produced = produce(temporaryFolder_); !produced) {
            return produced;
        }
        if (Status manifested = writeManifest(pathOfText(fmt::format(".{}{}", exportName, manifestSuffix)));
            !manifested) {
            return manifested;
        }
        for (const auto& [name, checksum] : newChecksums_) {
            readManifest(name);
        }
        for (const auto& [name, checksum] : newChecksums_) {
            if (Status allowed = checkReplaceable(name); !allowed) {
                return allowed;
            }
        }
        return apply();
    }

private:
    Status writeManifest(const fs::path& manifest) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(temporaryFolder_)) {
            const fs::path name = entry.path().lexically_relative(temporaryFolder_);
            if (entry.is_directory()) {
                subfolders_.insert(name);
            } else {
                newChecksums_[name] = checksumOf(entry.path());
            }
        }
        std::string text =
            "# Fabricplan wrote these files. It replaces or removes them only while they are unchanged.\n";
        for (const auto& [name, checksum] : newChecksums_) {
            text += fmt::format("{} {}\n", checksum, pathText(name));
        }
        newChecksums_[manifest] = "";
        return writeFile(temporaryFolder_ / manifest, text);
    }

    /// Reads the checksums that an earlier export recorded, including those in the manifests of its subfolders. It does
    /// nothing if there is no manifest of this name.
    void readManifest(const fs::path& manifest) {
        std::error_code absent;
        if (!isManifest(manifest) || !fs::is_regular_file(folder_ / manifest, absent) ||
            !manifestsRead_.insert(manifest).second) {
            return;
        }
        std::ifstream file(folder_ / manifest, std::ios::binary);
        for (std::string line; std::getline(file, line);) {
            if (line.find(' ') != checksumDigits) {
                continue;
            }
            const fs::path name =
                (manifest.parent_path() / pathOfText(line.substr(checksumDigits + 1))).lexically_normal();
            if (staysInside(name)) {
                previousChecksums_[name].insert(line.substr(0, checksumDigits));
                readManifest(name);
            }
        }
    }

    bool isUnchanged(const fs::path& name, const std::string& checksum) const {
        const auto written = previousChecksums_.find(name);
        return isManifest(name) || (written != previousChecksums_.end() && written->second.contains(checksum));
    }

    Status checkReplaceable(const fs::path& name) const {
        const fs::path path = folder_ / name;
        if (Status allowed = checkNotAnInput(rules_.inputs, path); !allowed) {
            return allowed;
        }
        if (const auto target = writableTarget(path); !target) {
            return target.error();
        }
        std::error_code absent;
        if (rules_.overwrite || !fs::is_regular_file(path, absent) || fs::is_empty(path, absent)) {
            return Done{};
        }
        const std::string checksum = checksumOf(path);
        if (checksum == newChecksums_.at(name) || isUnchanged(name, checksum)) {
            return Done{};
        }
        return Message::tr("The export would overwrite %1, which was edited or is not from an earlier export. Nothing "
                           "was changed. Move the file, choose another folder, or use --overwrite to replace it.")
            .with(pathText(path));
    }

    /// An outdated file is kept if the user has edited it, made it read-only, made it a link or used it as an input.
    bool isRemovable(const fs::path& name) const {
        const fs::path path = folder_ / name;
        std::error_code absent;
        return fs::is_regular_file(fs::symlink_status(path, absent)) && checkNotAnInput(rules_.inputs, path) &&
               writableTarget(path) && isUnchanged(name, checksumOf(path));
    }

    Status install(const fs::path& name) {
        const fs::path path = folder_ / name;
        std::error_code absent;
        if (fs::is_other(path, absent)) {
            // A pipe or a device cannot be replaced.
            return copyFile(temporaryFolder_ / name, path);
        }
        const auto target = writableTarget(path);
        if (!target) {
            return target.error();
        }
        return transaction_.replace(*target, temporaryFolder_ / name);
    }

    Status apply() {
        std::vector<fs::path> removed;
        std::vector<fs::path> kept;
        for (const auto& [name, checksums] : previousChecksums_) {
            std::error_code absent;
            if (newChecksums_.contains(name) || !fs::exists(folder_ / name, absent)) {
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
        for (const auto& [name, checksum] : newChecksums_) {
            if (Status installed = install(name); !installed) {
                return installed;
            }
        }
        transaction_.commit();
        for (const fs::path& name : removed) {
            removeEmptyFolders(name.parent_path());
        }
        if (rules_.warn) {
            for (const fs::path& name : kept) {
                rules_.warn(Message::tr("%1 is an outdated file from an earlier export. It was not removed, because it "
                                        "was edited, is read-only, is a link or is an input file.")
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
    fs::path temporaryFolder_;
    std::set<fs::path> subfolders_;
    std::map<fs::path, std::string> newChecksums_;
    /// A name can have several checksums. A file in a subfolder is listed in two manifests, which differ if that
    /// subfolder was exported again on its own.
    std::map<fs::path, std::set<std::string>> previousChecksums_;
    std::set<fs::path> manifestsRead_;
};

} // namespace

Status writeFolder(const fs::path& path, const std::string& exportName, const OutputRules& rules,
                   const std::function<Status(const fs::path&)>& produce) {
    return FolderUpdate(path, rules).run(exportName, produce);
}

} // namespace fp
