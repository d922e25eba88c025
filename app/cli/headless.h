#pragma once

#include <array>
#include <memory>
#include <string>

class QApplication;

namespace fp::cli {

/// Runs Qt without a display for as long as the object exists. Drawing and translating both need a `QApplication`.
class HeadlessApplication {
public:
    HeadlessApplication();
    ~HeadlessApplication();
    HeadlessApplication(const HeadlessApplication&) = delete;
    HeadlessApplication& operator=(const HeadlessApplication&) = delete;

private:
    // QApplication keeps references to its arguments, so they must outlive it.
    std::string programName_ = "fabricplan-cli";
    std::array<char*, 2> arguments_ = {programName_.data(), nullptr};
    int argumentCount_ = 1;
    std::unique_ptr<QApplication> application_;
};

} // namespace fp::cli
