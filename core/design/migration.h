#pragma once

#include "core/design/design_file.h"

namespace fp {

/// Brings a design of format 1 up to format 2, in every option.
/// What format 1 left unsaid and planned correctly is now stated, so that it is planned as before. What it planned
/// wrongly takes the new defaults and the corrected catalog facts, and its recorded BOM then shows the difference.
void migrateFromFormat1(DesignFile& file);

} // namespace fp
