#include "core/pricing/price_columns.h"
#include "core/pricing/price_list.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer requires this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace fp;
    static const Plan plan = *makePlan(simpleDesign(70), builtInCatalog());
    const auto sheets =
        parseSheets(std::string(data, size), [](const SheetRow& row) { return isPriceHeader(row, {}); });
    if (!sheets) {
        return 0;
    }
    if (const auto list = matchPrices(*sheets, plan, {})) {
        static_cast<void>(withPrices(plan.design(), plan, *list, std::nullopt));
    }
    return 0;
}
