#pragma once

namespace fp {

/// Registers the benchmarks that measure how long the window stalls while a large design is edited.
void registerWindowBenchmarks();

} // namespace fp
