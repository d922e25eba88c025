#pragma once

#include "core/design/design_file.h"
#include "core/export/export_options.h"

#include <ostream>

namespace fp {

/// Lets GoogleTest show a code by its name.
inline std::ostream& operator<<(std::ostream& stream, FindingCode code) {
    return stream << codeText(code);
}

} // namespace fp

namespace fp::test {

/// `nodes` generic nodes on one fabric, whose keys are `fabric`; `rest` adds keys to the design.
std::string designJson(Count nodes, const std::string& fabric = "", const std::string& rest = "");

/// These throw where the design cannot be read or built.
Design designOf(const std::string& json);
Plan planOf(const Design& design);
Plan planOf(const std::string& json);
Plan planOf(Count nodes, const std::string& fabric = "", const std::string& rest = "");

/// The finding that stops reading or planning. Throws if nothing does.
Finding errorOf(const std::string& json);

/// Throws if the plan has none with this code.
const Finding& findingOf(const Plan& plan, FindingCode code);
std::vector<FindingCode> codesOf(const Plan& plan, Severity severity);

Count switchesOf(const Plan& plan, Role role);
Count linksOf(const Plan& plan, LinkClass linkClass);
Count bought(const Plan& plan, Category category);

/// How many links join each pair of devices that this class joins.
std::map<std::pair<DeviceId, DeviceId>, Count> bundlesOf(const Plan& plan, LinkClass linkClass);

/// The three CSV tables, one after another.
std::string allTables(const Plan& plan, const ExportOptions& options = {});

} // namespace fp::test
