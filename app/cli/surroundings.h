#pragma once

#include "core/support/job_context.h"

#include <array>
#include <memory>
#include <string>

class QApplication;

namespace fp::cli {

/// Qt without a display, for as long as something is drawn.
class Headless {
public:
    Headless();
    ~Headless();
    Headless(const Headless&) = delete;
    Headless& operator=(const Headless&) = delete;

private:
    std::string name_ = "fabricplan-cli";
    std::array<char*, 2> arguments_ = {name_.data(), nullptr};
    int count_ = 1;
    std::unique_ptr<QApplication> application_;
};

/// Work that an interrupt stops in order, so that it leaves no half-written file or running process.
JobContext interruptible();

} // namespace fp::cli
