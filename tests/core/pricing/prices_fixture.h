#pragma once

#include "core/pricing/price_list.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {

/// Imports price lists into a plan whose BOM has QM9700 switches and MMA4Z00-NS transceivers.
class Prices : public testing::Test {
protected:
    using State = PriceRow::State;

    Result<PriceList> match(const std::string& bytes, const PriceListOptions& options = {}) const {
        const auto sheets = loadPriceSheets(box.write("list", bytes), options);
        if (!sheets) {
            return sheets.error();
        }
        return matchPrices(*sheets, plan, options);
    }

    /// Returns the prices that importing the list stores in the design, or none if the import fails.
    std::map<std::string, double> pricesOf(const std::string& bytes, const PriceListOptions& options = {}) const {
        const auto list = match(bytes, options);
        if (!list) {
            return {};
        }
        const auto design = withPrices(plan.design(), plan, *list, 1.0);
        if (!design) {
            return {};
        }
        std::map<std::string, double> prices;
        for (const auto& [part, price] : design->prices) {
            prices[part] = price.units();
        }
        return prices;
    }

    /// Returns the error of the whole list, or else the place and the reason of each rejected row.
    std::string errorsOf(const std::string& bytes) const {
        const auto list = match(bytes);
        if (!list) {
            return list.error().render();
        }
        std::string text;
        for (const PriceRow& row : list->rows) {
            if (row.state == State::Refused) {
                text += Message::plain("%1: %2\n").with(row.place(), row.remark).render();
            }
        }
        return text;
    }

    std::vector<Count> rejectedRows(const std::string& bytes, const PriceListOptions& options = {}) const {
        const PriceList list = *match(bytes, options);
        std::vector<Count> numbers;
        for (const PriceRow& row : list.rows) {
            if (row.state == State::Refused) {
                numbers.push_back(row.row);
            }
        }
        return numbers;
    }

    /// Matches a result of `pricesOf` that prices only the switch.
    static auto switchCosts(double price) { return testing::ElementsAre(testing::Pair("MQM9700-NS2F", price)); }

    Sandbox box;
    const Plan plan = planOf(100, R"("switch": "qm9700", "placement": "eor", "media": "prefer-fiber")");
    const std::map<std::string, double> expectedPrices = {{"MQM9700-NS2F", 31250}, {"MMA4Z00-NS", 1012.5}};
};

} // namespace fp::test
