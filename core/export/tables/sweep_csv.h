#pragma once

#include "core/io/csv_writer.h"
#include "core/search/input_sweep.h"

namespace fp {

/// A row a point. One without a plan has the reason in place of its result.
Status writeSweepCsv(const InputSweep& request, std::span<const SweepCurve> curves, const CsvStyle& style,
                     const std::filesystem::path& path);

} // namespace fp
