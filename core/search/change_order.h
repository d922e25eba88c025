#pragma once

#include "core/plan/plan.h"

namespace fp {

/// A part whose quantity or price differs. Quantities include spares.
struct PartChange {
    std::string fabric;
    Category category = Category::Switch;
    Part part;
    Count before = 0;
    Count after = 0;
    Money priceBefore; ///< A part that only one side has, has that side's price on both.
    Money priceAfter;

    Money amount() const { return priceAfter * after - priceBefore * before; }
};

enum class CableAction : std::uint8_t { Remove, Move, Add };
template <>
std::span<const Choice> choices<CableAction>();

/// A cable that is moved is the same part at the same length, with other ports or in other racks.
struct CableChange {
    CableAction action = CableAction::Add;
    std::vector<LinkId> before; ///< The links that it carries in each plan.
    std::vector<LinkId> after;
};

/// What turns one plan into another. The amounts of its parts sum to the difference of the totals.
struct ChangeOrder {
    std::vector<PartChange> parts;
    std::vector<CableChange> cables; ///< In the order of the work: removals, moves, additions.
    Count cablesKept = 0;

    Money amount() const;
    Count cablesTo(CableAction action) const;
};

ChangeOrder changeOrderOf(const Plan& before, const Plan& after, const JobContext& context = {});

/// A cable's part, and its two ends as "C001 leaf01:7". All is empty for no links.
struct CableEnds {
    std::string part;
    std::string a;
    std::string b;
};
CableEnds endsOf(const Plan& plan, std::span<const LinkId> links);

} // namespace fp
