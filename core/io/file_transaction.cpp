#include "core/io/file_transaction.h"

#include "core/io/files.h"

#include <QTemporaryDir>

#include <ranges>

namespace fp {

namespace fs = std::filesystem;

FileTransaction::FileTransaction() = default;

FileTransaction::~FileTransaction() {
    std::error_code error;
    bool restored = true;
    for (const Move& step : std::views::reverse(moves_)) {
        fs::rename(step.to, step.from, error);
        restored = restored && !error;
    }
    // If an old file could not be moved back, a temporary folder holds its only copy and must stay.
    for (const auto& folder : temporaryFolders_) {
        folder->setAutoRemove(restored);
    }
    temporaryFolders_.clear();
    for (const fs::path& folder : std::views::reverse(madeFolders_)) {
        fs::remove(folder, error);
    }
}

Status FileTransaction::makeFolder(const fs::path& path) {
    std::error_code error;
    if (fs::create_directory(path, error)) {
        madeFolders_.push_back(path);
    }
    if (!error) {
        return Done{};
    }
    if (std::error_code absent; fs::exists(fs::symlink_status(path, absent))) {
        return Message::tr("Cannot write %1: this export needs a folder, but a file has that name. Move the file, or "
                           "choose another name.")
            .with(pathText(path));
    }
    return cannotWrite(path, error);
}

Result<fs::path> FileTransaction::makeTemporaryFolder(const fs::path& parent) {
    const auto pattern = nameForQt(parent / (std::string(temporaryFolderPrefix) + "XXXXXX"));
    if (!pattern) {
        return pattern.error();
    }
    auto folder = std::make_unique<QTemporaryDir>(QString::fromStdString(*pattern));
    if (!folder->isValid()) {
        return cannotWrite(parent, folder->errorString().toStdString());
    }
    // The path keeps the caller's spelling of `parent`, because error messages show it.
    fs::path path = parent / pathOfText(folder->path().toStdString()).filename();
    temporaryFolders_.push_back(std::move(folder));
    return path;
}

Status FileTransaction::replace(const fs::path& target, const fs::path& source) {
    const auto staged = stagingPathFor(target);
    if (!staged) {
        return staged.error();
    }
    std::error_code error;
    fs::rename(source, *staged, error);
    if (error == std::errc::cross_device_link) {
        fs::copy_file(source, *staged, error);
    }
    if (error) {
        return cannotWrite(target, error);
    }
    if (const fs::file_status old = fs::status(target, error); fs::exists(old)) {
        fs::permissions(*staged, old.permissions(), error);
        if (Status removed = remove(target); !removed) {
            return removed;
        }
    }
    return move({.from = *staged, .to = target}, target);
}

Status FileTransaction::remove(const fs::path& file) {
    const auto backup = stagingPathFor(file);
    if (!backup) {
        return backup.error();
    }
    return move({.from = file, .to = *backup}, file);
}

void FileTransaction::commit() {
    moves_.clear();
    madeFolders_.clear();
    stagingFolders_.clear();
    temporaryFolders_.clear();
}

Result<fs::path> FileTransaction::stagingPathFor(const fs::path& file) {
    const fs::path parent = file.parent_path();
    if (!stagingFolders_.contains(parent)) {
        const auto folder = makeTemporaryFolder(parent);
        if (!folder) {
            return folder.error();
        }
        stagingFolders_[parent] = *folder;
    }
    ++stagedFiles_;
    return stagingFolders_.at(parent) / std::to_string(stagedFiles_);
}

Status FileTransaction::move(Move step, const fs::path& shownAs) {
    std::error_code error;
    fs::rename(step.from, step.to, error);
    if (error) {
        return cannotWrite(shownAs, error);
    }
    moves_.push_back(std::move(step));
    return Done{};
}

} // namespace fp
