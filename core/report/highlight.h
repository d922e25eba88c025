#pragma once

#include "core/plan/plan.h"

namespace fp {

/// What a selection lights up, worked out once for every view.
struct Highlight {
    Selection selection;
    IdVector<LinkId, bool> links;
    IdVector<DeviceId, bool> devices; ///< Those selected, and those at an end of a lit link.
    IdVector<RackId, bool> racks;
    std::vector<Count> perBomLine; ///< How many of each line's parts are lit.
    Count cables = 0;
    Money cableCost;
    Message title;

    bool active() const { return !std::holds_alternative<std::monostate>(selection); }
    bool shows(LinkId link) const { return !active() || links[link]; }
    bool shows(DeviceId device) const { return !active() || devices[device]; }
    bool shows(RackId rack) const { return !active() || racks[rack]; }
};

/// A selection that names nothing in this plan lights up nothing, and is not active.
Highlight highlightOf(const Plan& plan, const Selection& selection);

/// Ids of racks and devices mean something else in the next plan; parts and classes stay what they are.
bool outlivesPlan(const Selection& selection);

} // namespace fp
