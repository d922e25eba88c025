#pragma once

#include "core/discovery/inspection.h"
#include "ui/drawing/drawing.h"

namespace fp::ui {

struct DiscoveredFabric {
    Dump dump;
    Inspection inspection;
};

/// A discovered fabric by its inferred tiers, or as a ring where it has only one.
std::unique_ptr<Drawing> discoveredDrawing(std::shared_ptr<const DiscoveredFabric> fabric);

} // namespace fp::ui
