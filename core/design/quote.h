#pragma once

#include "core/design/choices.h"
#include "core/support/attributes.h"

namespace fp {

/// Describes a BOM line that does not come from the wiring, such as installation or support.
struct ExtraLine {
    std::string description;
    Count quantity = 1;
    Money unitPrice;
    std::string part;

    bool operator==(const ExtraLine&) const = default;
};

/// Gives the web address where a part can be ordered.
struct PurchaseLink {
    std::string part;
    std::string url;

    bool operator==(const PurchaseLink&) const = default;
};

/// Holds the assumptions for the operating cost, which is calculated only if `years` is set.
struct RunningCostSpec {
    std::optional<Count> years;
    std::optional<double> energyPrice; ///< This is the price per kWh.
    double pue = 1.3;
    double supportPercent = 10;

    bool operator==(const RunningCostSpec&) const = default;
};

/// Holds the settings that turn a BOM into a quote. Its amounts, like the design's prices, are in `currency`.
struct Quote {
    std::string currency = "USD";
    std::optional<double> exchangeRate; ///< This is the value of one unit of the catalog's currency.
    ByCategory<double> discounts;       ///< The discounts are percentages.
    bool nics = false;
    bool racks = false;
    std::vector<ExtraLine> extraLines;
    std::vector<PurchaseLink> links;
    RunningCostSpec running;

    /// Returns the stated price per kWh, or else a typical price converted at the quote's exchange rate.
    double energyPrice() const {
        constexpr double usualPrice = 0.12;
        return running.energyPrice.value_or(usualPrice * exchangeRate.value_or(1));
    }
    bool operator==(const Quote&) const = default;
};

Attributes attributesOf(ExtraLine& line);
Attributes attributesOf(PurchaseLink& link);

} // namespace fp
