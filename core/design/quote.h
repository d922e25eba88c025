#pragma once

#include "core/design/choices.h"
#include "core/support/attributes.h"

namespace fp {

/// A line of the bill that no wiring gives, such as installation or support.
struct ExtraLine {
    std::string description;
    Count quantity = 1;
    Money unitPrice;
    std::string part;

    bool operator==(const ExtraLine&) const = default;
};

struct PurchaseLink {
    std::string part;
    std::string url;

    bool operator==(const PurchaseLink&) const = default;
};

struct RunningCostSpec {
    std::optional<Count> years;
    std::optional<double> energyPrice; ///< For a kilowatt-hour.
    double pue = 1.3;
    double supportPercent = 10;

    bool operator==(const RunningCostSpec&) const = default;
};

/// What turns a bill into a quote. Its amounts, like the design's prices, are in `currency`.
struct Quote {
    std::string currency = "USD";
    std::optional<double> exchangeRate; ///< What one unit of the catalog's currency costs.
    ByCategory<double> discounts;       ///< In per cent.
    bool nics = false;
    bool racks = false;
    std::vector<ExtraLine> extraLines;
    std::vector<PurchaseLink> links;
    RunningCostSpec running;

    /// For a kilowatt-hour: as stated, or a usual price in the catalog's currency at the quote's rate.
    double energyPrice() const {
        constexpr double usualPrice = 0.12;
        return running.energyPrice.value_or(usualPrice * exchangeRate.value_or(1));
    }
    bool operator==(const Quote&) const = default;
};

Attributes attributesOf(ExtraLine& line);
Attributes attributesOf(PurchaseLink& link);

} // namespace fp
