#include "core/plan/place_design.h"

#include "core/plan/floor_rules.h"

namespace fp {
namespace {

IdVector<FabricId, BreakoutLegUse> assignLegs(const SizedDesign& sized, const Layout& layout, Wiring& wiring) {
    IdVector<FabricId, BreakoutLegUse> legs;
    for (const FabricId id : sized.fabrics.ids()) {
        const SizingRequest& sizing = sized.fabrics[id].request;
        const BreakoutRequest request{.layout = layout,
                                      .floor = sized.design.floor,
                                      .fabric = id,
                                      .hostLinks = sizing.hostLinks,
                                      .radix = sizing.radix};
        legs.add(assignBreakoutLegs(request, wiring));
    }
    return legs;
}

} // namespace

PlacementRequest placementRequestOf(const SizedDesign& sized, const Wiring& wiring) {
    PlacementRequest request{.design = sized.design,
                             .wiring = wiring,
                             .models = sized.models,
                             .groups = sized.groups,
                             .networkRack = sized.networkRack,
                             .ports = sized.ports};
    for (const FabricPlan& fabric : sized.fabrics) {
        request.placements.add(fabric.placement);
        request.leavesKeepToRacks.add(fabric.hasPerRackLeaves);
    }
    return request;
}

Result<Layout, BuildFailure> placeDesign(const SizedDesign& sized, const Arrangement& arrangement, Wiring& wiring) {
    PlacementRequest request = placementRequestOf(sized, wiring);
    request.rowsPerBand = arrangement.rowsPerBand;
    Outcome<Layout> layout = placeDevices(request);
    if (!layout) {
        return BuildFailure(layout.error());
    }

    const auto legs = assignLegs(sized, *layout, wiring);
    FloorFeedback feedback = feedbackFrom({.sizing = sized, .wiring = wiring, .layout = *layout}, legs);
    if (feedback != sized.feedback) {
        return BuildFailure(std::move(feedback));
    }

    addPanels(request, wiring, *layout);
    if (auto problem = stackDevices(request, *layout)) {
        return BuildFailure(std::move(*problem));
    }
    return std::move(*layout);
}

} // namespace fp
