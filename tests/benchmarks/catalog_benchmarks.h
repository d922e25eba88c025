#pragma once

namespace fp {

/// Registers the benchmarks that measure how much a user's own catalog parts slow down planning.
void registerCatalogBenchmarks();

} // namespace fp
