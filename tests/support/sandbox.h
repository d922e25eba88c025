#pragma once

#include <QTemporaryDir>

#include <string>
#include <vector>

namespace fp::test {

struct ProgramResult {
    int status = -1; ///< The exit code, or -1 if the program crashed or could not be started.
    std::string out;
    std::string err;
};

/// A temporary folder that is deleted at the end of a test. Programs run in it without a display, and without the
/// user's settings.
class Sandbox {
public:
    std::string path(const std::string& name) const;
    /// Returns the path of the file.
    std::string write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;
    std::vector<std::string> files() const;

    ProgramResult run(const std::string& program, const std::vector<std::string>& arguments) const;
    ProgramResult cli(const std::vector<std::string>& arguments) const {
        return run(PROGRAM_DIR "/fabricplan-cli", arguments);
    }

private:
    QTemporaryDir folder_;
    QTemporaryDir home_;
};

} // namespace fp::test
