#pragma once

#include "core/discovery/planned_subnet.h"

#include <filesystem>

namespace fp {

/// Some hardware needs its vendor's build of OpenSM. The open-source one can still route the same wiring in a
/// simulator.
enum class OpenSmBuild : std::uint8_t { AsAdvised, OpenSource };

/// `fabric.net` for ibsim, `opensm.conf` for the advised engine, and the file that this names, into a folder that
/// exists.
Status writeSubnetFiles(const Plan& plan, const PlannedSubnet& subnet, const std::filesystem::path& folder,
                        OpenSmBuild build = OpenSmBuild::AsAdvised);

} // namespace fp
