#pragma once

#include "core/support/result.h"

#include <filesystem>
#include <map>
#include <memory>
#include <vector>

class QTemporaryDir;

namespace fp {

/// Changes several files and folders as one step. The destructor undoes every change that has not been committed.
class FileTransaction {
public:
    FileTransaction();
    ~FileTransaction();
    FileTransaction(const FileTransaction&) = delete;
    FileTransaction& operator=(const FileTransaction&) = delete;

    /// Creates the folder unless it exists. Its parent must exist.
    Status makeFolder(const std::filesystem::path& path);
    /// Creates an empty, hidden folder in `parent`. It is removed with its contents when the transaction ends.
    Result<std::filesystem::path> makeTemporaryFolder(const std::filesystem::path& parent);
    /// Moves the file `source` to `target`, which must not be a symbolic link. An existing target keeps its mode.
    Status replace(const std::filesystem::path& target, const std::filesystem::path& source);
    Status remove(const std::filesystem::path& file);
    void commit();

private:
    struct Move {
        std::filesystem::path from;
        std::filesystem::path to;
    };

    /// Returns an unused temporary path on the same file system as `file`, so that a rename can move a file between
    /// them.
    Result<std::filesystem::path> stagingPathFor(const std::filesystem::path& file);
    Status move(Move step, const std::filesystem::path& shownAs);

    std::vector<Move> moves_;
    std::vector<std::filesystem::path> madeFolders_;
    std::vector<std::unique_ptr<QTemporaryDir>> temporaryFolders_;
    /// Maps each folder that has changes to the temporary folder that holds its old and new files.
    std::map<std::filesystem::path, std::filesystem::path> stagingFolders_;
    Count stagedFiles_ = 0;
};

} // namespace fp
