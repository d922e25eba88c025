#pragma once

#include "core/plan/plan.h"

#include <map>

namespace fp {

/// An index of all parts that a design uses or could come to use, by part number and by alias. It covers the whole
/// catalog, so it is too slow to build for every plan. See `unknownPartCodes`.
class KnownParts {
public:
    /// Indexes the BOM, the parts that are ordered later, the catalog's parts, and all lengths of the generic cables.
    explicit KnownParts(const Plan& plan);
    /// Also indexes the parts of the design's other options. It has to plan each of them.
    static KnownParts ofAllOptions(const Plan& plan);

    struct Match {
        std::string id;
        bool onBom = false;
    };

    /// Returns null for an unknown code. Letter case, spaces and hyphens are ignored.
    const Match* find(std::string_view code) const;

private:
    void add(const Part& part, const Match& match);

    std::map<std::string, Match> byCode_;
};

/// Returns, in order, the codes that `KnownParts(plan)` would not find. It builds no index, and it searches the catalog
/// only if some code is not on the BOM.
std::vector<std::string_view> unknownPartCodes(const Plan& plan, std::span<const std::string_view> codes);

} // namespace fp
