#pragma once

#include "core/plan/plan.h"

namespace fp {

struct Chapter {
    enum class Topic : std::uint8_t { Sizing, Racks, Lengths };

    Topic topic = Topic::Sizing;
    Message title;
    Message note;
    std::vector<Step> steps;
};

/// How one fabric's counts, the racks and some sample lengths follow from the design.
std::vector<Chapter> explain(const Plan& plan, FabricId fabric);

/// The design with this fabric in the sizing that it does not have.
Design withOtherSizing(Design design, FabricId fabric);

} // namespace fp
