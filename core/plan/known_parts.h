#pragma once

#include "core/plan/plan.h"

#include <map>

namespace fp {

/// The parts that a design could come to need, by each of their codes as `normalizedKey` gives it.
class KnownParts {
public:
    /// The bill, what is bought later, the other lengths of its fabrics' cables, and the vendors' parts.
    explicit KnownParts(const Plan& plan);
    /// With those of the design's other options, which takes a plan of each.
    static KnownParts ofAllOptions(const Plan& plan);

    struct Match {
        std::string id;
        bool onBom = false;
    };

    /// Null for an unknown code.
    const Match* find(std::string_view code) const;

private:
    void add(const Part& part, bool onBom);

    std::map<std::string, Match> byCode_;
};

} // namespace fp
