#pragma once

#include "core/report/change_report.h"

namespace fp {

/// Returns a change order as JSON, with every part and every cable that changes.
std::string changeJson(const Changes& changes);

} // namespace fp
