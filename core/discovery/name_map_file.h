#pragma once

#include "core/discovery/name_map.h"
#include "core/plan/plan.h"

#include <filesystem>

namespace fp {

/// Reads rows that pair a GUID, description or host name with one of the plan's names. The file is a table in any form
/// that a price list can have, or ibnetdiscover's node name map. It is an error if the columns to read are ambiguous.
Result<NameMap> parseNameMap(const std::string& bytes, const Plan& plan);
/// Reads and parses a file. An error includes the file's name.
Result<NameMap> loadNameMap(const std::filesystem::path& path, const Plan& plan);

} // namespace fp
