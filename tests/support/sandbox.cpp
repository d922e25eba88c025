#include "tests/support/sandbox.h"

#include <QDir>
#include <QProcess>

#include <fstream>
#include <sstream>

namespace fp::test {

std::string Sandbox::path(const std::string& name) const {
    return folder_.filePath(QString::fromStdString(name)).toStdString();
}

std::string Sandbox::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string Sandbox::read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<std::string> Sandbox::files() const {
    std::vector<std::string> names;
    for (const QString& name : QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name)) {
        names.push_back(name.toStdString());
    }
    return names;
}

ProgramResult Sandbox::run(const std::string& program, const std::vector<std::string>& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        environment.insert(name, home_.path());
    }
    environment.insert("LC_ALL", "C.UTF-8");
    QStringList words;
    for (const std::string& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(QString::fromStdString(program), words);
    if (!process.waitForFinished(-1)) {
        return {.err = program + ": " + process.errorString().toStdString()};
    }
    return {.status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            .out = process.readAllStandardOutput().toStdString(),
            .err = process.readAllStandardError().toStdString()};
}

} // namespace fp::test
