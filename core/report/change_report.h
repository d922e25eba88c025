#pragma once

#include "core/report/hidden.h"
#include "core/report/report.h"
#include "core/search/change_order.h"

#include <memory>

namespace fp {

/// A change order with its two sides.
struct Changes {
    std::string fromName;
    std::string toName;
    std::shared_ptr<const Plan> from;
    std::shared_ptr<const Plan> to;
    ChangeOrder order;

    Message title() const { return Message::plain("%1 → %2").with(fromName, toName); }
};

/// Names the sides after their designs, or else Before and After. What the planner's files are called is not for a
/// customer.
Changes withoutFileNames(Changes changes, const FormatOptions& formatOptions = {});

/// "Keep 512 cables, move 12, remove 40 and add 64."
Message cableSummary(const ChangeOrder& order);

/// The parts, and the first `maxCables` of each action.
Report changeReport(const Changes& changes, Count maxCables, Hidden hidden = Hidden::Nothing);

} // namespace fp
