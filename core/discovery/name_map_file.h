#pragma once

#include "core/discovery/name_map.h"
#include "core/plan/plan.h"

#include <filesystem>

namespace fp {

/// Reads rows that pair a GUID, description or host name with one of the plan's names. The file is a table in any form
/// that a price list may have, or ibnetdiscover's node name map.
Result<NameMap> parseNameMap(const std::string& bytes, const Plan& plan);
Result<NameMap> loadNameMap(const std::filesystem::path& path, const Plan& plan);

} // namespace fp
