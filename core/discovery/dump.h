#pragma once

#include "core/discovery/subnet.h"
#include "core/support/result.h"

#include <filesystem>

namespace fp {

inline constexpr Count maxDumpBytes = 500'000'000;

/// A subnet as it was reported by ibnetdiscover (plain, -g or -p) or iblinkinfo (plain or -l).
struct Dump : Subnet {
    std::string format;     ///< It is "ibnetdiscover", "ibnetdiscover -p" or "iblinkinfo".
    Count skippedLines = 0; ///< This counts unrecognized lines, such as the tool's own warnings.
};

/// Parses a dump in any supported format. An error starts with the number of the line that caused it.
Result<Dump> parseDump(std::string_view bytes);
/// Reads and parses a file of up to `maxDumpBytes`. An error includes the file's name.
Result<Dump> loadDump(const std::filesystem::path& path);

} // namespace fp
