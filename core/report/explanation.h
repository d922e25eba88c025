#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Holds one part of the Math view: a title, an introduction, and the steps of a calculation.
struct Chapter {
    enum class Topic : std::uint8_t { Sizing, Racks, Lengths };

    Topic topic = Topic::Sizing;
    Message title;
    Message note;
    std::vector<Step> steps;
};

/// Shows how one fabric's switch counts, the racks and the longest cable lengths follow from the design.
std::vector<Chapter> explain(const Plan& plan, FabricId fabric);

/// Returns the design with this fabric changed from compact to textbook sizing, or the other way around.
Design withOtherSizing(Design design, FabricId fabric);

} // namespace fp
