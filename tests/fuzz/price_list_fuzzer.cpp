#include "core/pricing/price_columns.h"
#include "core/pricing/price_list.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace fp;
    static const Plan plan = *makePlan(simpleDesign(70), builtInCatalog());
    const std::string bytes(data, size);
    std::vector<Sheet> sheets;
    if (bytes.starts_with("PK")) {
        const auto read = readWorkbook(bytes);
        sheets = read ? *read : sheets;
    } else if (const auto read = readTextTable(bytes, [](const SheetRow& row) { return isPriceHeader(row, {}); })) {
        sheets = {*read};
    }
    if (const auto list = sheets.empty() ? Message() : matchPrices(sheets, plan, {})) {
        static_cast<void>(withPrices(plan.design(), plan, *list, std::nullopt));
    }
    return 0;
}
