#pragma once

#include "core/io/csv_writer.h"
#include "core/search/input_sweep.h"

namespace fp {

/// Writes one row per point of each curve. A point that could not be planned has the reason instead of a result.
Status writeSweepCsv(const InputSweep& request, std::span<const SweepCurve> curves, const CsvStyle& style,
                     const std::filesystem::path& path);

} // namespace fp
