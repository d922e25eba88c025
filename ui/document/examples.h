#pragma once

#include "core/design/design_file.h"

namespace fp::ui {

/// Returns the designs in resources/examples, sorted by file name. A new window shows the first one.
std::vector<DesignFile> examples();

} // namespace fp::ui
